-- The top lists so far at an interval's start.
-- One row per measure, interval and rank, of which there are none.
create or replace view internal.no_lists as
select '' as measure, 0 as interval_id, 0 as rank, 0 as node_id, 0e0 as score
where false;
