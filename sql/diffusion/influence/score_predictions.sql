-- The errors of the tree's $predicted influence and of two plain guesses. The
-- gain is the part of the squared error of `same_as_before` that a model saves.
with guesses as (
    unpivot (
        select
            period_end as cutoff,
            outcome,
            predicted as regression_tree,
            influence as same_as_before,
            usual as same_for_all
        from query_table($predicted)
        join query_table($examples) using (example)
    )
    on regression_tree, same_as_before, same_for_all
    into name model value guess
),

squared_errors as (
    select
        model,
        cutoff,
        'squared_error' as metric,
        avg((guess - outcome) ** 2) as value,
        count(*) as weight
    from guesses
    group by model, cutoff
),

totals as (
    select
        model,
        avg(abs(guess - outcome)) as mae,
        var_pop(outcome) as variance,
        count(*) as seeds
    from guesses
    group by model
)

select
    model,
    sqrt(mean) as rmse,
    mae,
    1 - mean / nullif(variance, 0) as r2,
    seeds,
    cutoffs as periods,
    0 - record.gain as gain,
    0 - record.gain_high as gain_low,
    0 - record.gain_low as gain_high
from internal.track_records('squared_errors', 'same_as_before') as record
join totals using (model)
order by rmse, model;
