-- The measure shown when none is named. PageRank differs from in-degree by what
-- it passes along walks. Where few edges lead on to another, as in bipartite
-- and citation data, it mostly rewards being the only target of one source.
-- A --preference asks for PageRank all the same.
-- One row.
--   onward_share: The part of all graphs' edges whose target has an edge out.
--   reason: Why it is not PageRank.
-- Example: from headline
create or replace view headline as
with shape as (
    select sum(onward_edges) / nullif(sum(edges), 0) as onward_share
    from internal.graph_stats
)

select if(reason is null, 'pagerank', 'in_degree') as measure, *
from (
    select
        onward_share,
        case
            when exists (
                from main.settings
                where name = 'preference' and value is not null
            ) then null
            when (select side is not null from main.nodes limit 1)
                then 'Every edge joins the two sides'
            when onward_share < 0.1 then if(
                onward_share < 0.005,
                'Hardly any',
                format('Only {:.0f}%', 100 * onward_share)
            ) || ' of the edges lead on to another'
        end as reason
    from shape
);
