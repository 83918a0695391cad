-- What Twitter's formats share.

-- An archive gives -1 for the id of an account that no longer exists. An id
-- that a floating-point number has rounded leaves the handle to go by.
create or replace temp macro twitter_account(id, handle) as
account(
    'twitter:' || case
        when contains(id, '.') or contains(id, '+')
            then nullif(whole_id(id), trim(id))
        when id not in ('', '-1') then id
    end,
    handle
);

create or replace temp macro is_tweet_id(id) as
(try_cast(id as bigint) > 1e15) is true;

-- Since November 2010 a tweet's id holds the millisecond of its creation. One
-- that a spreadsheet has cut to a few digits would be minutes off.
create or replace temp macro time_in_id(id) as
case when is_tweet_id(id) and strlen(id) > 15 then
    make_timestamptz(((id::bigint >> 22) + 1288834974657) // 1000 * 1000000)
end;

create or replace temp macro handle_in_link(url) as
nullif(regexp_extract(url, '(?:twitter|x)\.com/(\w+)/status', 1), 'i');

create or replace temp macro id_in_link(url) as
nullif(regexp_extract(url, '/status(?:es)?/(\d+)', 1), '');

-- An edit makes a tweet with a new id. `history` has the ids, oldest first.
create or replace temp macro first_version(id, history) as
if(list_contains(history, id), history[1], id);

create or replace temp macro edit_number(id, history) as
list_position(history, id) - 1;

-- The note that holds a long post leaves out the names that open a reply.
create or replace temp macro whole_text(text, note) as
coalesce(
    case when not starts_with(note, '@')
        then regexp_extract(text, '^(@\w+\s+)*') || note
    end,
    note,
    text
);

-- API v1.1's entities, which the archive and the web site use too.
create or replace temp macro v1_entities() as
{
    user_mentions: [{id: 'varchar', id_str: 'varchar', screen_name: 'varchar'}],
    hashtags: [{text: 'varchar'}]
};

create or replace temp macro v1_mentions(entities) as
[
    twitter_account(coalesce(named.id_str, named.id), named.screen_name)
    for named in entities.user_mentions
];

create or replace temp macro v1_hashtags(entities) as
[tag.text for tag in entities.hashtags];

create or replace temp macro with_v1_counts(declared) as
struct_insert(
    declared,
    favorite_count := 'bigint',
    retweet_count := 'bigint',
    quote_count := 'bigint',
    reply_count := 'bigint'
);

create or replace temp macro v1_counts(tweet) as
counts_of(
    tweet.favorite_count, tweet.retweet_count, tweet.quote_count,
    tweet.reply_count
);

-- Of a user in either API.
create or replace temp macro twitter_profile(person) as
profile_of(person.name, person.created_at, person.location, person.verified);

-- API v2. A post of over 280 characters has its whole text in note_tweet.
create or replace temp macro v2_entities() as
{
    mentions: [{id: 'varchar', username: 'varchar'}],
    hashtags: [{tag: 'varchar'}]
};

create or replace temp macro v2_user() as
{
    id: 'varchar',
    username: 'varchar',
    name: 'varchar',
    created_at: 'varchar',
    location: 'varchar',
    verified: 'varchar',
    public_metrics: {followers_count: 'bigint', following_count: 'bigint'}
};

create or replace temp macro v2_tweet() as
{
    id: 'varchar',
    created_at: 'varchar',
    author_id: 'varchar',
    in_reply_to_user_id: 'varchar',
    edit_history_tweet_ids: ['varchar'],
    text: 'varchar',
    public_metrics: {
        like_count: 'bigint',
        retweet_count: 'bigint',
        repost_count: 'bigint',
        quote_count: 'bigint',
        reply_count: 'bigint'
    },
    entities: v2_entities(),
    note_tweet: {text: 'varchar', entities: v2_entities()}
};

-- X has renamed the fields: `referenced_posts`, `note_post`, `includes.posts`.
create or replace temp macro with_tweet_names(json) as
case when contains(json, '_post') then regexp_replace(
    json,
    '"(referenced_|note_|edit_history_|)post(s|_ids|)"\s*:\s*([\[{])',
    '"\1tweet\2":\3',
    'g'
) else json end;

create or replace temp macro v2_id(tweet) as
first_version(tweet.id, tweet.edit_history_tweet_ids);

create or replace temp macro v2_reference(tweet, kind) as
[other for other in tweet.referenced_tweets if other.type = kind][1];
