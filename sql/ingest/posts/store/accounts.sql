-- About how many accounts the database will hold. Those that are only
-- addressed are taken to be as many as the authors.
select
    (select count(*) from nodes)
    + 2 * approx_count_distinct(coalesce(author.id, author.handle))
from pending_posts;
