-- How many of `edge_changes` each edge list has added: the first to bring an
-- event has.
-- One row per load.
with brought as (
    select
        changed_rows.* replace (
            coalesce(sources.node_id, source_id) as source_id,
            coalesce(targets.node_id, target_id) as target_id
        )
    from changed_rows
    left join internal.listed_names as sources on sources.key = source_id
    left join internal.listed_names as targets on targets.key = target_id
    where n > 0
),

shared_out as (
    select
        load_id,
        least(n, gain + n - sum(n) over (
            partition by changed.rowid order by load_id rows unbounded preceding
        )) as added
    from brought
    join edge_changes as changed using (source_id, target_id, time, weight)
    where brought.kind is not distinct from changed.kind
        and brought.tweet_id is not distinct from changed.tweet_id
)

select load_id, sum(added) from shared_out where added > 0 group by load_id;
