-- The events that --kinds, --hashtags, --sign and --exclude let through, within
-- `span`: a relation of one row (span_from, span_to) or none. Follows are a
-- graph of their own, so they stay out unless --kinds names them. With the span
-- and the settings in one relation, DuckDB reads only the part of `edges` that
-- the span covers. While retweet trees are pending, no event is shown rather
-- than only some.
-- One row per event.
create or replace macro internal.chosen_events(span) as table
with choice as materialized (
    select
        span_from,
        span_to,
        list_transform(kinds, lambda each: internal.kind_of(each)) as wanted,
        hashtags,
        hashtags is null as any_post,
        sign <> 'negative' as positives,
        sign <> 'positive' as negatives
    from query_table(span), internal.config
    where not exists (from internal.unbuilt_trees)
),

tagged as (
    select tweet_id
    from main.tweets, (select unnest(hashtags) as tag from choice)
    where ltrim(trim(tag), '#') in hashtags
),

excluded as materialized (select node_id from internal.excluded_nodes),

of_kind as (
    select source_id, target_id, time, kind, abs(weight) as weight, tweet_id
    from main.edges
    join (select * exclude (hashtags) from choice)
        on time >= span_from and time < span_to
    where case
            when wanted is not null then internal.kind_of(kind) in wanted
            when kind is null then true
            else lower(kind) not in ('follow', 'unfollow')
        end
        and if(weight < 0, negatives, positives)
        and (any_post or tweet_id in (from tagged))
    union all
    select source_id, target_id, time, kind, weight, null
    from internal.influence_edges
    join choice on time >= span_from and time < span_to
)

from of_kind
anti join excluded as sources on sources.node_id = source_id
anti join excluded as targets on targets.node_id = target_id;
