-- The metrics of the last backtest and of the last sweep of each sort, each
-- under its name in the ledger.
-- One row per result, pair of windows, cutoff, model, list length and metric.
create table if not exists internal.kept_rising_quality (
    result varchar,
    past varchar,
    future varchar,
    cutoff timestamptz,
    model varchar,
    n integer,
    metric varchar,
    value double,
    pbp_lambda double,
    tbp_gamma double,
    damping double
);
