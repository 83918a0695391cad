-- A post without an id goes by a checksum of its author, time and text. Equal
-- rows of one input are separate posts, as in an edge list, so they are
-- numbered, unless the input itself marks them as one.
update pending_posts set tweet_id = made.tweet_id
from (
    select
        rowid as copy,
        md5(concat_ws(
            ' ', coalesce(author.id, lower(author.handle)), epoch_us(time), text
        ))[:24] as checksum,
        checksum || '-' || dense_rank() over (
            partition by load_id, checksum
            order by row_key, if(row_key is null, copy, 0)
        ) as tweet_id
    from pending_posts
    where tweet_id is null and action not in ('name', 'notice')
) as made
where pending_posts.rowid = made.copy;
