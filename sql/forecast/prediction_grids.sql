-- Each row of `predictions`, with the intervals that were set when it was
-- inserted: the `length` as typed, and the `grid`. The triggers maintain it.
-- One row per prediction.
create table if not exists internal.prediction_grids (
    prediction struct(
        model varchar, measure varchar, interval_start timestamptz,
        node varchar, score double, side varchar
    ),
    length varchar,
    grid struct(
        zone varchar, months bigint, micros bigint, steady boolean,
        origin bigint
    )
);
