-- The results that were asked for and have intervals to do.
-- One row per subject.
create or replace view internal.pending as
select
    split_part(command, ' ', 2) as task,
    subject,
    'pending' as state,
    nullif(count(distinct interval_id), 0) as intervals,
    null::varchar as detail,
    command
from internal.requests
join internal.calendars using (calendar)
anti join internal.ledger
    on ledger.result = requests.result
    and ledger.interval_id is not distinct from calendars.interval_id
where command is not null
group by subject, command;
