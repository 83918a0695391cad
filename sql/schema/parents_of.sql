-- The posts that a post retweets, quotes or answers without naming their
-- authors. An unfollow's id is that of its follow, and then "/deleted".
create or replace macro internal.parents_of(
    action, tweet_id, links, retweeted_id, quoted_id, replied_id
) as
case when coalesce(retweeted_id, quoted_id, replied_id) is null
    and action is distinct from 'unfollow'
then [] else list_filter(
    [
        {role: 'retweet', tweet_id: retweeted_id},
        {role: 'quote', tweet_id: quoted_id},
        {role: 'reply', tweet_id: replied_id},
        {
            role: 'unfollow',
            tweet_id: if(action = 'unfollow', tweet_id[:-9], null)
        }
    ],
    lambda parent: parent.tweet_id is not null
        and not list_contains([link.role for link in links], parent.role)
) end;
