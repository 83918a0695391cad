-- The track records that lack an interval until `backtest` is run or, for a
-- model in `predictions`, until the measure is computed.
-- One row per model and measure.
create or replace view internal.partial_records as
with due as materialized (from internal.backtest_intervals),

done as (
    select model, measure, interval_id from internal.backtests_done
    union all
    select model, measure, interval_id
    from (select distinct model, measure from internal.own_predictions)
    join internal.scored using (measure)
)

select model, measure
from done
semi join due using (interval_id)
group by model, measure
having count(*) < (select count(*) from due);
