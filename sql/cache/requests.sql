-- The results that have been asked for, and how `status` names them.
-- One row per variant of a result and subject.
--   calendar: The relation of the intervals that it should have.
-- @disposable
create table if not exists internal.requests (
    result varchar not null,
    calendar varchar not null,
    subject varchar not null,
    command varchar
);
