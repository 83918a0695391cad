-- The start of the newest post's period, and the period to predict: the next,
-- or that one itself when less than half of it has passed. Both in epoch
-- seconds.
with newest as (
    select
        epoch(time) as now,
        epoch(internal.period_of(time, length, zone)) as opens,
        epoch(internal.period_of(time, length, zone, later := 1)) as closes
    from (select max(time) as time from internal.study_posts)
    cross join internal.periods($period::varchar)
)

select opens, if(now < (opens + closes) / 2, opens, closes) from newest;
