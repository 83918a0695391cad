-- The interval that holds a time, or with null the current one. A time that
-- names no zone is on the database's clock, whatever the shell's is.
-- One row.
create or replace macro internal.asked_interval(argument) as table
with given as (
    select
        argument::varchar as typed,
        internal.moment_of(typed, grid['zone']) as instant
    from internal.grid
),

span as (
    select
        min(interval_id) as oldest,
        max(interval_id) as newest,
        min(first_event) as since,
        max(last_event) as until
    from internal.event_counts
),

asked as (
    select *, internal.interval_of(instant, grid) as found
    from given, span, internal.grid
)

select
    case
        when typed is null then (select interval_id from main.current_interval)
        when found between oldest and newest then found
        else error(format(
            'dyncent: {} is outside the study period, which runs {} to {}.',
            typed,
            internal.time_text(since, grid['zone']),
            internal.time_text(until, grid['zone'])
        ))
    end as interval_id
from asked;
