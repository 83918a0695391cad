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
        hash(series) as series_id,
        hash(series_id, model) as record,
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
    select record, cutoff, value, overlap, weight, base
    from given
    left join (
        select series_id, cutoff, value as base
        from given
        where model = baseline
    ) using (series_id, cutoff)
    where value is not null
),

means as materialized (
    select
        record,
        -- In a fixed order, so that equal records have equal means.
        sum(value * weight order by cutoff) / sum(weight) as mean,
        min(value) as lowest,
        max(value) as highest,
        count(*) as cutoffs,
        weighted_avg(base, weight) as baseline_mean,
        weighted_avg(if(base is null, null, value), weight)
            / if(baseline_mean > 0, baseline_mean, null) as ratio,
        avg(base * weight) as unit
    from paired
    group by record
),

-- The delta method: to first order, the ratio errs by the mean of these.
errors as (
    select
        record, cutoff, overlap, (value - ratio * base) * weight / unit as error
    from paired
    join means using (record)
    where error is not null
)

select
    unnest(series),
    model,
    mean,
    lowest,
    highest,
    coalesce(cutoffs, 0) as cutoffs,
    baseline_mean,
    round(ratio - 1, 12) + 0 as gain,
    internal.gain_bound(ratio, -margin, lowest) as gain_low,
    internal.gain_bound(ratio, margin, lowest) as gain_high
from (select distinct on (record) record, series, model from given)
left join means using (record)
left join internal.margins('errors') using (record);
