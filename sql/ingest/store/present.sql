-- The stored events at the touched instants that come from no loaded post.
create or replace temp view present_edges as
select edges.rowid as edge, *
from edges
semi join touched_times using (time)
anti join internal.post_copies using (tweet_id);

create or replace temp view present_changes as
from internal.hand_edges
semi join touched_times using (time)
anti join internal.post_copies using (tweet_id);
