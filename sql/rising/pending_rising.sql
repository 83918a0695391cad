-- Rising-node results that were kept once and have since been retired.
-- One row per result.
create or replace view internal.pending_rising as
with kept as (
    select result, past, future from internal.kept_rising_quality
    union
    select 'rising_list', past, future from internal.kept_rising_list
),

retired as (
    select
        replace(replace(result, 'rising_', ''), '_', ' ') as subject,
        ' --past ' || regexp_replace(min(past), '.* .*', '"\0"') as past_option,
        ' --future ' || regexp_replace(min(future), '.* .*', '"\0"')
            as future_option
    from kept
    anti join internal.fresh using (result)
    group by result
)

select
    'rising' as task,
    subject,
    'pending' as state,
    null::bigint as intervals,
    null::varchar as detail,
    'dyncent rising DB' || case subject
        when 'list' then past_option || future_option
        when 'backtest' then ' --backtest' || past_option || future_option
        when 'sweep future' then ' --sweep future' || past_option
        else ' --sweep both'
    end as command
from retired;
