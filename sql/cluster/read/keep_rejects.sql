-- Keep the rows that the new pieces set aside, for ingest/loads/rejects. A file
-- that has grown since it was last read repeats its old ones.
insert into new_rejects by name from piece_rejects;

insert into rejected_rows
select file, line, reason, content from new_rejects
except
from rejected_rows;
