-- The calendar of a result that is about all the data at once.
-- One row.
create or replace view internal.once as select null::integer as interval_id;
