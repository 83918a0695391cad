-- `internal.parse_settings`, kept current by triggers. Most queries read it
-- several times, and planning the view would be a fifth of a small job.
-- Its readers say `limit 1`, since the planner counts replaced rows too.
-- One row.
-- @disposable
create table if not exists internal.parsed_settings as
select parsed from internal.parse_settings as parsed;
