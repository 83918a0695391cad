-- A post that goes by a checksum is no post of its own while a twin has its
-- author, text and time, and more ids. A spreadsheet may have dropped the
-- seconds. Of equal rows, as many give way as there are twins of one grade.
-- One row per post that `has_twin` after this change, or `had_twin` before.
create or replace temp macro grade_of(id, author) as
if(internal.is_checksum(id), (author.id is not null)::integer, 2);

set variable has_several_grades = (
    select count(distinct grade_of(tweet_id, author)) > 1
    from (
        select tweet_id, author from pending_posts
        union all
        select tweet_id, author from internal.post_copies
    )
);

create or replace temp table twinned_posts as
with copies as not materialized (
    select load_id, tweet_id, author, time, text, state from pending_posts
    union all
    select
        load_id,
        tweet_id,
        author,
        time,
        text,
        if(load_id in (select load_id from leaving_loads), 'leaves', 'stays')
    from internal.whole_copies
),

keyed as not materialized (
    select
        load_id,
        tweet_id,
        state,
        grade_of(tweet_id, author) as grade,
        unnest([author.id, lower(author.handle)]) as name,
        epoch_us(time) as micros,
        micros - micros % 60000000 as minute,
        hash(replace(text, chr(13), '')) as words
    from copies
    where getvariable('has_several_grades') and text is not null
),

-- A twin that a load has to the second is not also its post of that minute.
pairs as (
    select
        made.tweet_id,
        twin.tweet_id as twin_id,
        twin.grade,
        [made.state, twin.state] as states
    from (from keyed where grade < 2) as made
    join (from keyed where grade > 0) as twin using (name, minute, words)
    where twin.grade > made.grade and made.micros in (twin.micros, minute)
    qualify made.micros
        = max(made.micros) over (partition by made.load_id, twin.tweet_id)
),

twins as (
    select
        tweet_id,
        tweet_id[26:]::integer as nth,
        count(distinct twin_id) filter ('leaves' not in states) as now,
        count(distinct twin_id) filter ('new' not in states) as before
    from pairs
    group by tweet_id, grade
)

select tweet_id, max(now) >= nth as has_twin, max(before) >= nth as had_twin
from twins
group by tweet_id, nth;
