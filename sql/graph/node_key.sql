-- A node in an interval as one number, for `in`.
create or replace macro internal.node_key(interval_id, node_id) as
(interval_id)::bigint * 4294967296 + node_id;
