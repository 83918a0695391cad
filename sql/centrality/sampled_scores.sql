-- Measures whose scores are estimates, and how good those are.
-- One row per measure.
create or replace view internal.sampled_scores as
select
    'compute' as task,
    measure as subject,
    'sampled' as state,
    count(distinct interval_id) as intervals,
    format(
        'standard error in the top lists: {:.1f}% typically, {:.1f}% at most',
        100 * median(standard_error / score),
        100 * max(standard_error / score)
    ) as detail,
    'dyncent compute DB --sample all --measures ' || measure as command
from internal.scored
left join (
    from internal.top_lists
    join internal.sampling_errors using (measure, interval_id, node_id)
    where rank <= (select top_k from internal.config)
) using (measure, interval_id)
where note = 'sampled'
group by measure;
