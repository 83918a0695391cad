-- The tables of format 1 that format 2 has no use for.
drop table if exists internal.handle_uses;
drop table if exists internal.listed_handles;
