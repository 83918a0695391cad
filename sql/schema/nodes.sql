-- The accounts, people or items that events join.
-- One row per node.
--   account: What identifies an account; null for a plain name.
-- Example: from nodes order by node limit 10
-- @watched
create table if not exists nodes (
    node_id integer not null,
    node varchar not null using compression uncompressed,
    side varchar,
    account varchar,
    label varchar
);
