-- The interval that holds an instant, or the one before if the instant lies in
-- its first share `passed`. So a stretch runs from that share of the interval
-- whose id it has to that of the next.
create or replace macro internal.stretch_of(instant, grid, passed) as
internal.interval_of(instant, grid) - if(
    passed > 0,
    (instant < internal.moment_in(
        internal.interval_of(instant, grid), grid, passed
    ))::integer,
    0
);
