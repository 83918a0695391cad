-- The nodes that the JSON object $weights names. A handle matches in any letter
-- case, with or without its @.
-- One row per name and node; `node_id` is null for a name that no node has.
with given as (
    select
        nfc_normalize(entry.key) as name,
        entry.value as weight
    from (
        select unnest(map_entries($weights::json::map(varchar, double)))
            as entry
    )
),

matches as (
    select name, node_id from given join nodes on node = name
    union
    select name, node_id
    from given
    join nodes on lower(node) = lower(ltrim(name, '@')) and account is not null
)

select name, node_id, weight from given left join matches using (name);
