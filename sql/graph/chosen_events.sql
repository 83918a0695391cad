-- The stored events that --kinds, --hashtags, --sign and --exclude let through,
-- within `span`: a relation of one row (span_from, span_to) or none. Follows
-- are a graph of their own, so they stay out unless --kinds names them. A
-- retweet can stand in for its place in a tree that is yet to be built. With
-- the span and the settings in one relation, DuckDB reads only the part of
-- `edges` that the span covers.
-- Under --weighted, an event that weighs 0 is none.
-- One row per event.
create or replace macro internal.chosen_events(span, trees_as := '') as table
with choice as materialized (
    select
        span_from,
        span_to,
        list_transform(kinds, lambda each: if(
            each like '%\_influence' escape '\' and trees_as <> '',
            trees_as,
            internal.kind_of(each)
        )) as chosen_kinds,
        hashtags as tags,
        sign <> 'negative' as positives,
        sign <> 'positive' as negatives,
        sign <> 'negative' and not weighted as zeros
    from query_table(span), internal.config
),

tagged as (
    select tweet_id
    from main.tweets, (select unnest(tags) as tag from choice)
    where ltrim(trim(tag), '#') in hashtags
)

select source_id, target_id, time, kind, abs(weight) as weight, tweet_id
from main.edges
join (select * exclude (tags), tags is null as any_post from choice)
    on time >= span_from and time < span_to
-- As one test, since DuckDB expects each to drop four events in five.
where (
    case
        when chosen_kinds is not null
            then internal.kind_of(kind) in chosen_kinds
        when kind is null then true
        else lower(kind) not in ('follow', 'unfollow')
    end
    and if(weight < 0, negatives, if(weight = 0, zeros, positives))
    and (any_post or tweet_id in (from tagged))
    and internal.neither_excluded(source_id, target_id)
) is true;
