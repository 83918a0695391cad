-- Store the staged events, which share their time with no other edge list, in
-- time order.
insert into edges by name
select * exclude (load_id) from keyed_edges order by time;
