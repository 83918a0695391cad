-- A post that goes by a checksum is no post of its own while one with an id has
-- its author, text and time. A spreadsheet may have dropped the seconds. Of
-- equal rows, as many give way as there are such twins.
-- One row per post that `has_twin` after this change, or `had_twin` before.
create or replace temp macro is_made(id) as
strlen(id) > 25 and regexp_full_match(id, '[0-9a-f]{24}-\d+');

set variable has_both_sorts = (
    select count(distinct is_made(tweet_id)) = 2
    from (
        select tweet_id from pending_posts
        union all
        select tweet_id from internal.post_copies
    )
);

create or replace temp table twinned_posts as
with copies as not materialized (
    select tweet_id, author, time, text, state from pending_posts
    union all
    select
        tweet_id,
        author,
        time,
        text,
        if(load_id in (select load_id from leaving_loads), 'leaves', 'stays')
    from internal.whole_copies
),

keyed as not materialized (
    select
        tweet_id,
        state,
        unnest([author.id, lower(author.handle)]) as name,
        epoch_us(time) as micros,
        micros - micros % 60000000 as minute,
        hash(replace(text, chr(13), '')) as words
    from copies
    where getvariable('has_both_sorts') and text is not null
)

select
    made.tweet_id,
    count(distinct twin.tweet_id) filter (twin.state <> 'leaves')
        >= made.tweet_id[26:]::integer as has_twin,
    count(distinct twin.tweet_id) filter (twin.state <> 'new')
        >= made.tweet_id[26:]::integer as had_twin
from (from keyed where is_made(tweet_id)) as made
join (from keyed where not is_made(tweet_id)) as twin
    using (name, minute, words)
where made.micros in (twin.micros, minute)
group by made.tweet_id;
