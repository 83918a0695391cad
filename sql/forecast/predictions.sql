-- Your own model's predictions. Insert rows, and the model appears in
-- `forecast_quality` and `leaderboard`. Nothing checks that it saw no future,
-- but a row is scored only on the intervals that were set when it was inserted.
-- One row per model, measure, interval and node.
--   model: A name of your choice.
--   interval_start: Any time in the interval that is predicted.
--   side: In bipartite data, source or target; target if left out.
-- Example: select model, count(*) from predictions group by all
create table if not exists predictions (
    model varchar not null,
    measure varchar not null,
    interval_start timestamptz not null,
    node varchar not null,
    score double not null check (not isnan(score)),
    side varchar check (side in ('source', 'target'))
);
