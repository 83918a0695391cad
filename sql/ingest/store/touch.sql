-- The instants at which the events of edge lists may change, after the loads
-- $changed have. Returns the first and the last, in microseconds.
create or replace temp table touched_times as
select time from changed_rows
union
select time from internal.listed_rows
where load_id in (select unnest($changed::integer[]))
    or source_id in (select key from moved_names)
    or target_id in (select key from moved_names)
    or tweet_id in (from moving_posts)
union
select time from internal.hand_edges
where n < 0 and exists (from leaving_loads where is_back);

drop table moved_names;

select epoch_us(min(time)), epoch_us(max(time)) from touched_times;
