-- Measure the lists in the temp table `unjudged`, in place of any old values.
delete from internal.kept_quality
using unjudged
where (kept_quality.model, kept_quality.measure, kept_quality.interval_id)
    = (unjudged.model, unjudged.measure, unjudged.interval_id);

insert into internal.kept_quality
with judged_places as materialized (
    select model, measure, interval_id, coalesce(rank, 1) as rank, node_id
    from unjudged
    left join internal.kept_forecasts using (model, measure, interval_id)
)

from internal.measured_lists('judged_places', $top_k);
