-- Moves `staged_edges` to `pending_edges`, as the rows of $load_id.
insert into pending_edges by name
select *, $load_id as load_id from staged_edges;

drop table staged_edges;
