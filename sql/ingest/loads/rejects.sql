-- Note the new loads' rejected rows, and drop those of no remaining load.
create or replace temp table former_rejects as
select distinct file, line, reason, content from internal.load_rejects;

delete from internal.load_rejects
where load_id in (select load_id from leaving_loads);

insert into internal.load_rejects from new_rejects;

delete from rejected_rows
using (
    from former_rejects
    except
    select file, line, reason, content from internal.load_rejects
) as gone
where rejected_rows.file = gone.file
    and rejected_rows.line is not distinct from gone.line
    and rejected_rows.reason = gone.reason
    and rejected_rows.content is not distinct from gone.content;

drop table former_rejects;
