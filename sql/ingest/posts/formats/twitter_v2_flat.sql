-- Twitter API v2, one tweet a record. `twarc2 flatten` has put each expansion
-- where it belongs; a bare tweet has only the ids. 4CAT writes `author_user`.
-- One row per record.
create or replace temp macro v2_writer(tweet) as
coalesce(tweet.author, tweet.author_user);

create or replace temp view v2_tweets with (defer_binding) as
with parsed as (
    select
        *,
        fields(with_tweet_names(json), struct_insert(
            v2_tweet(),
            author := v2_user(),
            author_user := v2_user(),
            in_reply_to_user := v2_user(),
            referenced_tweets := [struct_insert(
                v2_tweet(),
                type := 'varchar',
                author := v2_user(),
                author_user := v2_user()
            )]
        )) as tweet
    from json_rows
)

select
    line,
    json,
    unread,
    true as opens_record,
    false as is_empty_page,
    tweet,
    v2_reference(tweet, 'retweeted') as original,
    v2_reference(tweet, 'quoted') as quote,
    v2_reference(tweet, 'replied_to') as parent,
    v2_writer(tweet) as writer,
    v2_writer(original) as original_writer,
    v2_writer(quote) as quote_writer,
    tweet.in_reply_to_user as addressee,
    null as also_seen
from parsed;
