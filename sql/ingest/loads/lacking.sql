-- What the loads $later lack of the loads $earlier.
-- One row per later load that lacks something: the time of the last such row of
-- an edge list, or null if it lacks only posts or what they tell of accounts.
with pairs as (
    select
        unnest($earlier::integer[]) as load_id,
        unnest($later::integer[]) as later_id
),

lost_rows as (
    select later_id, time
    from (
        select * exclude (load_id) from earlier_rows
        union all by name
        select * exclude (load_id) replace (-n as n), load_id as later_id
        from changed_rows
    )
    group by later_id, source_id, target_id, time, kind, weight, tweet_id
    having sum(n) > 0
),

lost_posts as (
    select later_id, tweet_id, detail
    from internal.post_copies join pairs using (load_id)
    except
    select load_id, tweet_id, detail from pending_posts
),

lost_accounts as (
    select later_id, account, handle
    from internal.sightings join pairs using (load_id)
    where account is not null
    except
    select load_id, account, handle from new_sightings
)

select later_id, epoch_us(max(time))
from (
    from lost_rows
    union all by name select later_id from lost_posts
    union all by name select later_id from lost_accounts
)
group by later_id;
