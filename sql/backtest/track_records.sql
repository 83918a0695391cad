-- The leaderboard of any backtest. `scores` names a relation with a row for
-- each series, model and cutoff:
--   model, cutoff, value: A cutoff is anything that sorts by time. A null
--     value is not counted.
--   overlap: Optional. How many cutoffs in a row rest on the same events, such
--     as --window, or a future window over the step between cutoffs.
--   weight: Optional. How many cases the value is the mean of.
-- All its other columns, such as measure and metric, name the series and are
-- passed on. The gain is a model's mean over that of the model `baseline` at
-- the same cutoffs, minus 1, and null unless the latter is positive. Its 95%
-- bounds are null with fewer than three cutoffs.
-- One row per series and model, with mean, lowest, highest, cutoffs,
-- baseline_mean, gain, gain_low and gain_high.
create or replace macro internal.track_records(scores, baseline) as table
with given as materialized (
    select
        struct_pack(
            *columns(* exclude (model, cutoff, value, overlap, weight))
        ) as series,
        model,
        cutoff,
        value,
        coalesce(overlap, 1) as overlap,
        coalesce(weight, 1) as weight
    from (
        from query_table(scores)
        union all by name
        select null::double as overlap, null::double as weight where false
    )
),

paired as materialized (
    select own.*, if(own.value is null, null, other.value) as base
    from given as own
    left join (from given where model = baseline) as other
        on other.series = own.series and other.cutoff = own.cutoff
),

means as materialized (
    select
        series,
        model,
        sum(value * weight order by cutoff)
            / sum(weight) filter (value is not null) as mean,
        min(value) as lowest,
        max(value) as highest,
        count(value) as cutoffs,
        weighted_avg(base, weight) as baseline_mean,
        weighted_avg(if(base is null, null, value), weight)
            / if(baseline_mean > 0, baseline_mean, null) as ratio,
        avg(base * weight) as unit
    from paired
    group by series, model
),

-- The delta method: to first order, the ratio errs by the mean of these.
errors as (
    select
        {series: series, model: model} as record,
        cutoff,
        overlap,
        (value - ratio * base) * weight / unit as error
    from paired
    join means using (series, model)
    where error is not null
)

select
    unnest(series),
    means.* exclude (series, ratio, unit),
    round(ratio - 1, 12) + 0 as gain,
    -- Only what can be negative can lose more than everything.
    round(greatest(gain - margin, if(lowest >= 0, -1, null)) + 0 * margin, 12)
        + 0 as gain_low,
    round(gain + margin, 12) as gain_high
from means
left join internal.margins('errors') on record = {series: series, model: model};
