-- How `edges` differs from what the loads give. An update counts as a deletion
-- and an insertion.
-- One row per change.
--   n: How many such events were inserted; negative if they were deleted.
--   updated: The part of `n` that comes from updates.
create table if not exists internal.hand_edges (
    source_id integer not null,
    target_id integer not null,
    time timestamptz not null,
    kind varchar,
    weight double not null,
    tweet_id varchar,
    n integer not null,
    updated integer not null default 0
);
