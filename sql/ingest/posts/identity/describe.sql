-- What `internal.sightings` says of accounts and handles.
create or replace temp table holders as from internal.handle_holders;

-- What a handle means where it stands without an id. One that changed hands did
-- so halfway between the last sighting of one holder and the first of the next.
-- A handle that no id is known for is an account itself.
-- One row per lower-case handle and account that it means for a span of time.
create or replace temp table handle_spans as
with ends as (
    select
        *,
        epoch_us(last_seen) as last_us,
        lead(epoch_us(first_seen)) over succession as next_us,
        case when next_us is null then 9e18::bigint
            else greatest(last_us, (last_us + next_us) // 2)
        end as until_us
    from holders
    window succession as (partition by handle order by last_seen, account)
)

select
    handle,
    account,
    lag(until_us, 1, -9e18::bigint)
        over (partition by handle order by last_seen, account) as after_us,
    until_us
from ends
union all
select distinct lower(seen.handle), '@' || lower(seen.handle), -9e18::bigint,
    9e18::bigint
from internal.sightings as seen
anti join holders on holders.handle = lower(seen.handle)
where seen.account is null;

-- An account shows its latest handle, in its own spelling if it has posted
-- under it. If another account has taken that handle since, the id is added; an
-- account without a handle shows only its id. A server's number is no handle.
-- A handle alone shows the first of its spellings in sort order.
-- One row per account, or in bipartite data per account and side.
create or replace temp table account_names as
with spellings as (
    select
        account, handle, max(last_seen) as last_seen, bool_or(is_own) as is_own
    from internal.sightings
    where account is not null
    group by all
),

latest as (
    select
        spelled.account,
        spelled.account[instr(spelled.account, ':') + 1:] as id,
        arg_max(
            spelled.handle,
            (holder.last_seen, holder.handle, is_own, spelled.last_seen,
                spelled.handle)
        ) filter (not starts_with(spelled.handle, 'mastodon:')) as handle
    from spellings as spelled
    left join holders as holder
        on holder.account = spelled.account
        and holder.handle = lower(spelled.handle)
    group by spelled.account
)

select
    latest.account,
    null::varchar as side,
    case
        when last_holder.account <> latest.account
            then format('{} ({})', latest.handle, id)
        else coalesce(latest.handle, id)
    end as node,
    lower(latest.handle) as handle
from latest
left join (from handle_spans where until_us = 9e18::bigint) as last_holder
    on last_holder.handle = lower(latest.handle)
union all
select '@' || lower(seen.handle), side, min(seen.handle), lower(seen.handle)
from internal.sightings as seen
anti join holders on holders.handle = lower(seen.handle)
where seen.account is null
group by side, lower(seen.handle);

drop table holders;
