-- Every stored event, on integer keys. Read it through `interactions`.
-- One row per event.
--   kind: What sort of event it is; null when the input names none.
--   tweet_id: The post that the event comes from; null for an edge list.
-- Example: select count(*), min(time), max(time) from edges
-- @watched
create table if not exists edges (
    -- Packing these would save little space and take twice the time.
    source_id integer not null using compression uncompressed,
    target_id integer not null using compression uncompressed,
    time timestamptz not null,
    kind varchar,
    weight double not null default 1,
    tweet_id varchar
);
