-- Keeps `bad_rows` aside, except those that an earlier load of $file kept, and
-- notes them for the load that this becomes.
insert into main.rejected_rows (file, line, reason, content)
select $file, line, reason, content from bad_rows
except all
select file, line, reason, content from main.rejected_rows where file = $file
order by line;

create temp table if not exists staged_rejects as from rejected_rows limit 0;

insert into staged_rejects select $file, line, reason, content from bad_rows;
