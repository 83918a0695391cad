-- The metrics of `rising_scores`, as one JSON array that can leave the thread.
with outcomes as (
    select frame_id, model, node_id, score, coalesce(gain, 0) as gain
    from rising_scores
    left join rising_gains using (frame_id, node_id)
)

select to_json(list({
    past: $past,
    future: $future,
    micros: epoch_us(cutoff),
    model: model,
    n: n,
    metric: metric,
    value: value
}))
from internal.rising_metrics('outcomes', 'rising_truths', $lengths::integer[])
join rising_frames using (frame_id);
