-- Moves `staged_rejects` to `new_rejects`, as those of $load_id.
insert into new_rejects
select $load_id, * from staged_rejects where file = $file;

drop table staged_rejects;
