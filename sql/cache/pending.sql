-- The results that were asked for and have intervals to do, and something to
-- be made from: `infer` needs cascades, and the others a graph or its trees.
-- One row per subject.
create or replace view internal.pending as
with calendars as materialized (from internal.calendars)

select
    split_part(requests.command, ' ', 2) as task,
    subject,
    'pending' as state,
    nullif(count(distinct interval_id), 0) as intervals,
    'It rests on your own ' || replace(min(own.name), '.', ' ')
    || '. Add that again in Python, and call db.' || task || '.' as detail,
    if(detail is null, requests.command, null) as command
from internal.requests
join calendars using (calendar)
left join main.settings as own
    on split_part(own.name, '.', 2) in string_split(result, '/')[2:]
    and own.name like '%.%'
anti join internal.ledger
    on ledger.result = requests.result
    and ledger.interval_id is not distinct from calendars.interval_id
where requests.command is not null and case
    when requests.command like '% --cascades %' then true
    when task = 'infer' or result = 'influence_edges'
        then internal.has_retweet_posts()
    else exists (from calendars where calendar = 'internal.graphs')
end
group by subject, requests.command;
