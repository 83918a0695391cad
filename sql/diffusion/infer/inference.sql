-- What the transmission rates are inferred from, and how.
-- One row, or none.
--   file: The file of cascades; null for the stored retweets.
--   options: The command-line options that give the same result.
-- @watched
create table if not exists internal.inference (
    file varchar,
    model varchar not null,
    options varchar not null
);
