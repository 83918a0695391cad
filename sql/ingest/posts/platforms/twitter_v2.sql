-- Maps API v2 tweets once `v2_tweets` has put their expansions beside them.
-- One row per tweet, or per record that holds none.
create or replace temp view json_posts with (defer_binding) as
with bodies as (
    select
        *,
        if(original.text is null, tweet.entities, original.entities)
            as entities,
        if(original.text is null, tweet.note_tweet, original.note_tweet)
            as note,
        coalesce(original.public_metrics, tweet.public_metrics) as metrics
    from v2_tweets
)

select
    line,
    json,
    unread,
    opens_record,
    if(is_empty_page, 'notice', null) as action,
    v2_id(tweet) as tweet_id,
    edit_number(tweet.id, tweet.edit_history_tweet_ids) as edit,
    coalesce(tweet.created_at, time_in_id(tweet.id)::varchar) as written_time,
    json_time(written_time) as time,
    twitter_account(coalesce(tweet.author_id, writer.id), writer.username)
        as author,
    writer.public_metrics.followers_count as followers,
    writer.public_metrics.following_count as following,
    twitter_profile(writer) as profile,
    counts_of(
        metrics.like_count,
        coalesce(metrics.retweet_count, metrics.repost_count),
        metrics.quote_count,
        metrics.reply_count
    ) as counts,
    unescaped(coalesce(
        retweet_text(
            coalesce(original_writer.username, retweeted_handle(tweet.text)),
            coalesce(original.note_tweet.text, original.text)
        ),
        note.text,
        tweet.text
    )) as text,
    case when entities is not null then [
        twitter_account(named.id, named.username)
        for named in list_concat(entities.mentions, note.entities.mentions, [])
    ] end as mentions,
    case when entities is not null then [
        found.tag
        for found in list_concat(entities.hashtags, note.entities.hashtags, [])
    ] end as hashtags,
    coalesce(v2_id(original), v2_reference(tweet, 'retweeted').id)
        as retweeted_id,
    twitter_account(original.author_id, original_writer.username) as retweeted,
    coalesce(json_time(original.created_at), time_in_id(retweeted_id))
        as retweeted_time,
    original_writer.public_metrics.followers_count as retweeted_followers,
    twitter_profile(original_writer) as retweeted_profile,
    coalesce(v2_id(quote), v2_reference(tweet, 'quoted').id) as quoted_id,
    twitter_account(quote.author_id, quote_writer.username) as quoted,
    coalesce(v2_id(parent), v2_reference(tweet, 'replied_to').id) as replied_id,
    twitter_account(
        coalesce(tweet.in_reply_to_user_id, parent.author_id),
        addressee.username
    ) as replied,
    also_seen
from bodies;
