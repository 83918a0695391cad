-- Hand on the events and the label of each node in `successions`, which goes.
update edges set source_id = now from successions where source_id = was;
update edges set target_id = now from successions where target_id = was;
update tweets set author_id = now from successions where author_id = was;

update internal.hand_edges set source_id = now
from successions where source_id = was;

update internal.hand_edges set target_id = now
from successions where target_id = was;

update internal.listed_rows set source_id = now
from successions where source_id = was;

update internal.listed_rows set target_id = now
from successions where target_id = was;

update changed_rows set source_id = now from successions where source_id = was;
update changed_rows set target_id = now from successions where target_id = was;

update nodes set label = successions.label
from successions
where node_id = now and nodes.label is null and successions.label is not null;

delete from nodes where node_id in (select was from successions);
