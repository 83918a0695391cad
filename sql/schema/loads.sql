-- What has been loaded. `dyncent unload` takes a load back.
-- One row per input: a file, a sheet, a DataFrame or a query.
--   load_id: The load's number, for `dyncent unload`.
--   file: The input, as it was named.
--   events: The events that the input holds, whether or not another has them.
--   first_time: The time of its first event or post.
--   last_time: The time of its last event or post.
--   format: What the input was read as.
--   undirected: Whether the input says that its events have no direction.
--   loaded_at: When it was last read.
-- Example: select load_id, file, events from loads
create or replace view loads as
select
    load_id, file, events, first_time, last_time, format, undirected, loaded_at
from internal.load_records
order by load_id;
