-- Applies the shared rules to `format_posts`, and adds it to `staged_posts`.
-- One row per post, or per input row that holds none.
insert into staged_posts by name
with shaped as (
    select * from post_shape
    union all by name
    select * from format_posts
),

listed as (
    select * replace (
        coalesce(mentions, mentions_in(text)) as mentions,
        coalesce(hashtags, hashtags_in(text)) as hashtags,
        filled(retweeted, {id: null, handle: retweeted_handle(text)})
            as retweeted
    )
    from shaped
),

-- A reply that names only the post it answers opens with that post's author.
addressed as (
    select
        * replace (
            case
                when replied.handle is not null then replied
                when same_account(replied, author) then author
                when replied.id is null and replied_id is null then replied
                when not opens_with_addressee then replied
                when starts_with(text, '@') and mentions[1].id is null
                    then filled(replied, mentions[1])
                when starts_with(text, '@') and replied.id is null
                    then mentions[1]
                else filled(replied, found_among(replied, mentions))
            end as replied,
            case
                when retweeted.id is null and retweeted.handle is not null
                    then filled(retweeted, found_among(retweeted, mentions))
                else retweeted
            end as retweeted
        ),
        is_named(retweeted) or retweeted_id is not null as is_retweet
    from listed
),

-- The opening @name is the retweet or the reply, and no mention unless the
-- text names the account again. A retweet's mentions are its original's, and it
-- neither quotes nor replies, whatever its original does.
linked as (
    select
        * replace (
            if(is_retweet, null, quoted_id) as quoted_id,
            if(is_retweet, null, replied_id) as replied_id
        ),
        list_filter(
            [
                {role: 'retweet', account: retweeted},
                {role: 'quote', account: if(is_retweet, null, quoted)},
                {role: 'reply', account: if(is_retweet, null, replied)},
                {role: action, account: subject}
            ] || list_transform(mentions, lambda named: {
                role: case
                    -- Where the original is missing, a platform may list what
                    -- the cut has left of a name.
                    when is_retweet and retweeted_followers is null
                        and ends_with(text, '@' || named.handle || '…')
                        then null
                    when not same_account(
                        named, if(is_retweet, retweeted, replied)
                    ) or spells_out(
                        after_opening(text, is_retweet), named.handle
                    ) then if(is_retweet, 'retweeted_mention', 'mention')
                end,
                account: named
            }),
            lambda link: link.role is not null and is_named(link.account)
        ) as links,
        case
            when action = 'notice' then null
            when fault is not null then fault
            when not is_named(author) then 'the post has no author'
            when written_time is null then 'the post has no time'
            when (time between '0001-01-02' and '9999-12-30') is not true
                then format('"{}" is not a time', left(written_time, 60))
            when action in ('like', 'follow') and not is_named(subject)
                then format('the {} has no subject', action)
            else id_fault('the reference to another post', case
                when is_retweet then if(is_named(retweeted), null, retweeted_id)
                when replied_id is not null and not is_named(replied)
                    then replied_id
                when not is_named(quoted) then quoted_id
            end)
        end as problem
    from addressed
),

-- Of two copies of a post the fuller one is kept. Each term outweighs all that
-- follow it; the checksum makes the choice the same in any order.
weighed as (
    select
        *,
        bits(not is_cut(text), 60)
        + bits(author.id is not null, 59)
        + bits(coalesce(retweeted_id, quoted_id, replied_id) is not null, 58)
        + bits(least(len(links), 63), 52)
        + bits(
            least(len([1 for link in links if link.account.id <> '']), 63), 46
        )
        + bits(followers is not null, 45)
        + bits(least(strlen(coalesce(text, '')), 32767), 30)
        + bits(hash(
            time, author, followers, following, text, links, hashtags,
            retweeted_id, retweeted_time, retweeted_followers, quoted_id,
            replied_id
        ) >> 34, 0) as fullness
    from linked
)

select
    line,
    opens_record is not false as opens_record,
    problem,
    if(problem is null, null, content) as content,
    coalesce(action, 'post') as action,
    case when action is null and is_rounded(tweet_id)
        then 'with an id that a spreadsheet has rounded, which is dropped: '
            || 'they go by their author, time and text'
        else remark
    end as remark,
    unless_rounded(tweet_id) as tweet_id,
    coalesce(row_key, if(is_rounded(tweet_id), tweet_id, null)) as row_key,
    time,
    author,
    followers,
    following,
    text,
    case
        when len(hashtags) = 0 then []
        when len(hashtags) = 1 and hashtags[1] <> '' then [lower(hashtags[1])]
        else list_sort(list_distinct([lower(tag) for tag in hashtags]))
    end as hashtags,
    unless_rounded(retweeted_id) as retweeted_id,
    if(retweeted_time between '0001-01-02' and time, retweeted_time, null)
        as retweeted_time,
    retweeted_followers,
    unless_rounded(quoted_id) as quoted_id,
    unless_rounded(replied_id) as replied_id,
    links,
    internal.parents_of(
        action, tweet_id, links, retweeted_id, quoted_id, replied_id
    ) as parents,
    also_seen,
    profile,
    retweeted_profile,
    counts,
    -- A later edit outweighs all of that.
    case when edit > 0 and text <> '' then
        bits(true, 62) + bits(least(edit, (1 << 28) - 1), 34)
        + bits(fullness >> 45, 18) + fullness % (1 << 18)
    else fullness end as detail
from weighed;
