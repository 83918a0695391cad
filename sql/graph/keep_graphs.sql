-- In a one-off question's scratch database, forget all graphs but these.
create table internal.kept_graphs as
from internal.graphs where interval_id between $first and $last;

create or replace view internal.graphs as from internal.kept_graphs;
