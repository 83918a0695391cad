-- The labels of names that no node has yet.
-- One row per name and side.
create table if not exists internal.waiting_labels (
    name varchar not null, side varchar, label varchar not null
);
