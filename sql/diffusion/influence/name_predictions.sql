-- The tree's $predicted influence, with what each seed did before.
select
    period_end as period_start,
    seed,
    predicted as predicted_influence,
    influence as past_influence,
    local_mean,
    followers
from query_table($predicted)
join query_table($examples) using (example)
order by predicted desc, influence desc, seed;
