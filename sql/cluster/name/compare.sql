-- Two versions of some files, as ingest/loads/lacking takes them. A name's hash
-- serves as its key.
create temp view hashed_rows as
with keys as (
    select load_id, key, hash(name, side, is_shown) as digest from piece_names
)

select
    piece_rows.* replace (
        sources.digest as source_id, targets.digest as target_id
    ),
    1 as n
from piece_rows
join keys as sources
    on sources.load_id = piece_rows.load_id and sources.key = source_id
join keys as targets
    on targets.load_id = piece_rows.load_id and targets.key = target_id;

create temp table versions as
select
    unnest($earlier::integer[]) as load_id,
    unnest($later::integer[]) as later_id;

create temp view earlier_rows as from hashed_rows join versions using (load_id);

create temp view changed_rows as
from hashed_rows anti join versions using (load_id);

create temp view pending_posts as from piece_copies;
create temp view new_sightings as from piece_sightings;
insert into internal.sightings by name from piece_sightings;
