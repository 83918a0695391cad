-- The posts of the study period, without those of excluded nodes.
-- One row per post.
create or replace view internal.study_posts as
select tweets.*
from main.tweets
anti join internal.excluded_nodes on node_id = author_id
join internal.bounds on time >= span_from and time < span_to;
