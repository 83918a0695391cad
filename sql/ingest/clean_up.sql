-- Frees what reading the inputs used.
drop view if exists temp.input_rows;
drop view if exists temp.read_edges;
drop view if exists temp.edge_cells;
drop view if exists temp.row_cells;
drop view if exists temp.input_table;
drop view if exists temp.unnumbered_rows;
drop table if exists temp.query_result;
drop table if exists temp.staged_rejects;
