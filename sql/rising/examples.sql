-- What `learned` is given at $cutoffs. Where the outcome has gains, that is
-- the thousand likeliest candidates with their shares of them, a gain among the
-- best hundred counting double. At the cutoff numbered $present it is everyone.
with features as materialized (from internal.rising_features($cutoffs)),

guesses as (
    select
        *,
        cutoff_id as list_id,
        (
            exp(received_16th) + exp(received_4th) + exp(received_1)
            + exp(received_ever)
        )::float::double as score
    from features
    where cutoff_id is distinct from $present
),

likeliest as (
    select * exclude (list_id, score) from internal.best_scores('guesses', 1000)
),

outcomes as (
    select
        likeliest.*,
        coalesce(gain, 0) * if(
            rank() over (partition by cutoff_id order by gain::float desc)
            <= 100, 2, 1
        ) as worth
    from likeliest
    left join internal.future_gains($cutoffs) using (cutoff_id, node_id)
),

training as (
    select
        * exclude (worth),
        worth / sum(worth) over (partition by cutoff_id) as truth
    from outcomes
    qualify sum(worth) over (partition by cutoff_id) > 0
)

select * rename (cutoff_id as list_id)
from (
    from training
    union all
    select *, 0 from features where cutoff_id = $present
)
order by list_id, node_id;
