-- Mastodon statuses. Their ids are those of the server that was asked, so a
-- status goes by its `uri` and an account by its name and its home server.
-- One row per record.
create or replace temp macro mastodon_user() as
{id: 'varchar', username: 'varchar', acct: 'varchar', url: 'varchar'};

create or replace temp macro mastodon_status() as
{
    id: 'varchar',
    uri: 'varchar',
    created_at: 'varchar',
    content: 'varchar',
    favourites_count: 'bigint',
    reblogs_count: 'bigint',
    quotes_count: 'bigint',
    replies_count: 'bigint',
    account: struct_insert(
        mastodon_user(),
        display_name := 'varchar',
        created_at := 'varchar',
        followers_count := 'bigint',
        following_count := 'bigint'
    ),
    mentions: [mastodon_user()],
    tags: [{name: 'varchar'}]
};

-- Mastodon has this in `quote.quoted_status`, Akkoma and Fedibird in `quote`.
create or replace temp macro mastodon_quoted() as
{uri: 'varchar', account: mastodon_user()};

-- `acct` leaves out the domain of the asked server's own accounts.
create or replace temp macro mastodon_account(person) as
account(
    'mastodon:' || lower(
        coalesce(person.username, split_part(person.acct, '@', 1))
        || '@' || nullif(split_part(person.url, '/', 3), '')
    ),
    case when contains(person.acct, '@') then person.acct
        else coalesce(person.acct, person.username)
            || coalesce('@' || nullif(split_part(person.url, '/', 3), ''), '')
    end
);

create or replace temp macro plain_text(html) as
unescaped(
    html.regexp_replace('<br ?/?>', chr(10), 'g')
        .regexp_replace('</p>\s*<p[^>]*>', chr(10) || chr(10), 'g')
        .regexp_replace('<[^>]*>', '', 'g')
);

create or replace temp view json_posts with (defer_binding) as
with parsed as (
    select
        *,
        fields(json, struct_insert(
            mastodon_status(),
            reblog := mastodon_status(),
            quote := struct_insert(
                mastodon_quoted(), quoted_status := mastodon_quoted()
            ),
            edited_at := 'varchar',
            in_reply_to_id := 'varchar',
            in_reply_to_account_id := 'varchar'
        )) as status
    from json_rows
),

people as (
    select
        *,
        status.reblog as original,
        mastodon_account(status.reblog.account) as retweeted,
        [{
            id: status.account.id,
            username: status.account.username,
            acct: status.account.acct,
            url: status.account.url
        }] || coalesce(status.mentions, []) as known,
        [each for each in known if each.id = status.in_reply_to_account_id][1]
            as addressee
    from parsed
)

select
    line,
    json,
    unread,
    coalesce(status.uri, 'mastodon:' || status.id) as tweet_id,
    coalesce(original.id, status.id) as row_key,
    status.created_at as written_time,
    json_time(status.created_at) as time,
    seconds_between(time, json_time(status.edited_at)) as edit,
    mastodon_account(status.account) as author,
    status.account.followers_count as followers,
    status.account.following_count as following,
    profile_of(status.account.display_name, status.account.created_at)
        as profile,
    counts_of(
        coalesce(original.favourites_count, status.favourites_count),
        coalesce(original.reblogs_count, status.reblogs_count),
        coalesce(original.quotes_count, status.quotes_count),
        coalesce(original.replies_count, status.replies_count)
    ) as counts,
    retweeted,
    coalesce(
        retweet_text(retweeted.handle, plain_text(original.content)),
        plain_text(status.content)
    ) as text,
    [
        mastodon_account(each)
        for each in coalesce(original.mentions, status.mentions)
    ] as mentions,
    [tag.name for tag in coalesce(original.tags, status.tags)] as hashtags,
    coalesce(original.uri, 'mastodon:' || original.id) as retweeted_id,
    json_time(original.created_at) as retweeted_time,
    original.account.followers_count as retweeted_followers,
    profile_of(original.account.display_name, original.account.created_at)
        as retweeted_profile,
    coalesce(status.quote.quoted_status.uri, status.quote.uri) as quoted_id,
    mastodon_account(
        coalesce(status.quote.quoted_status.account, status.quote.account)
    ) as quoted,
    status.in_reply_to_id as replied_id,
    -- A reply that mentions nobody has only the server's number for the account
    -- it answers. That number serves as a handle, which other statuses explain.
    case when addressee is null
        then account(null, 'mastodon:' || status.in_reply_to_account_id)
        else mastodon_account(addressee)
    end as replied,
    [
        account(mastodon_account(each).id, 'mastodon:' || each.id)
        for each in known
    ] as also_seen
from people;
