-- What `learned` is fitted to: each lesson's thousand likeliest candidates,
-- and their shares of the gain. A gain among the best hundred counts double.
with likeliest as (
    from lesson_features
    qualify rank() over (
        partition by frame_id
        order by (
            exp(received_16th) + exp(received_4th) + exp(received_1)
            + exp(received_ever)
        )::float desc
    ) <= 1000
),

outcomes as (
    select
        likeliest.*,
        coalesce(gain, 0) * if(
            rank() over (partition by frame_id order by gain desc) <= 100, 2, 1
        ) as worth
    from likeliest
    left join internal.future_gains('rising_lessons') using (frame_id, node_id)
)

select
    * exclude (node_id, worth),
    worth / sum(worth) over (partition by frame_id) as truth
from outcomes
qualify sum(worth) over (partition by frame_id) > 0
order by frame_id, node_id;
