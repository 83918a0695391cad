-- The weights behind `kept_rising_list`, if its model is `learned`.
-- One row per feature.
create table if not exists internal.kept_rising_weights (
    feature varchar, weight double, default_weight double
);
