-- Drop the listed names that no edge list has any longer.
delete from internal.listed_names
where key not in (
    select unnest([source_id, target_id])
    from (from internal.listed_rows union all from changed_rows)
    group by load_id, source_id, target_id
    having sum(n) > 0
);
