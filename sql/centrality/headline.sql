-- The measure shown when none is named. PageRank differs from in-degree by what
-- it passes along walks. Where few edges lead on to another, as in bipartite
-- and citation data, it mostly rewards being the only target of one source.
-- A --preference asks for PageRank all the same.
-- One row.
--   onward_share: The part of all graphs' edges whose target has an edge out.
-- Example: from headline
create or replace view headline as
with shape as (
    select sum(onward_edges) / nullif(sum(edges), 0) as onward_share
    from internal.graph_stats
)

select
    if(
        (onward_share < 0.1 or has_sides) and not is_personal,
        'in_degree',
        'pagerank'
    ) as measure,
    onward_share
from shape, (
    select
        count(value) > 0 as is_personal,
        (select side is not null from main.nodes limit 1) as has_sides
    from main.settings
    where name = 'preference'
);
