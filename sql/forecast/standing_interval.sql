-- The upcoming interval, if its forecast is made part of the way into one.
-- One row, or none.
create or replace view internal.standing_interval as
select upcoming_id as interval_id from internal.outlook where not is_whole;
