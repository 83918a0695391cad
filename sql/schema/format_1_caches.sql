-- Format 1 held its derived results in tables of its own.
drop table if exists internal.ledger;

-- Graphs and scores
drop table if exists internal.kept_census;
drop table if exists internal.kept_stats;
drop table if exists internal.kept_first_seen;
drop table if exists internal.kept_classes;
drop table if exists internal.derived_edges;
drop table if exists internal.graph_sizes;
drop table if exists internal.core_scores;
drop table if exists internal.other_scores;
drop table if exists internal.sampling_errors;
drop table if exists internal.kept_top_lists;

-- Forecasts
drop table if exists internal.learned_features;
drop table if exists internal.learned_weights;
drop table if exists internal.kept_forecasts;
drop table if exists internal.kept_chances;
drop table if exists internal.kept_quality;

-- Rising nodes
drop table if exists internal.kept_rising_list;
drop table if exists internal.kept_rising_quality;
drop table if exists internal.kept_rising_weights;

-- Links and diffusion. Rates that were inferred from a file are data, and stay.
drop table if exists internal.kept_links;
drop table if exists internal.kept_link_hits;
drop table if exists internal.sgd_state;
drop table if exists internal.sweep_trials;
drop table if exists internal.inferred_scores;
delete from internal.inferred_nodes
where exists (from internal.inference where file is null);
delete from internal.inferred_rates
where exists (from internal.inference where file is null);
