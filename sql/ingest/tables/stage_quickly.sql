-- Stages every row of an edge list in one pass.
-- Returns whether any lacks a source, a time or a usable weight.
create or replace temp table staged_edges as
select * exclude (cells) from read_edges;

select
    exists (from staged_edges where source is null)
    or exists (from staged_edges where time is null and has_column('time'))
    or exists (from staged_edges where has_column('weight') and isinf(weight));
