-- Who will receive most events after `cutoff`, by five predictors that read
-- only earlier events: in_degree, pbp, tbp, rbdm and rbndm. `cutoff` is a time
-- (default: just after the newest event) and `past` a window such as '30d' or
-- '40mo' (default: one that suits the history), as text or typed. `tbp_gamma`
-- is per day (default: 1.8/past). With `risers := true` there are only the
-- nodes whose share of the scores is over twice their share of events so far,
-- scored by the excess.
-- One row per model and node that received an event before the cutoff.
-- Example: from popularity_scores(past := '7d') where model = 'rbdm' limit 10
create or replace macro popularity_scores(
    cutoff := null, past := null, pbp_lambda := 0.98, tbp_gamma := null,
    risers := false
) as table
with asked as (
    select
        grid['zone'] as zone,
        internal.moment_of(cutoff, zone) as moment,
        internal.window_of(past) as length
    from internal.grid
),

checked as (
    select
        zone,
        coalesce(moment, last_event + interval 1 microsecond) as until,
        coalesce(length, internal.length_of(usual_window)) as length
    from asked, internal.history_before(
        (select coalesce(moment, 'infinity') from asked)
    )
    where case
        when last_event is null
            then internal.no_history(moment, first_event, zone)
        else internal.check_predictors(pbp_lambda, tbp_gamma)
    end
),

cutoffs as (
    select
        0 as cutoff_id,
        until as cutoff,
        internal.shifted(until, -length, zone) as past_start,
        tbp_gamma::double as gamma
    from checked
),

counts as (from internal.popularity_counts('cutoffs')),

counted as (from internal.counted_scores('counts', pbp_lambda)),

by_model as (
    from counted
    unpivot (predicted for model in (in_degree, pbp, tbp, rbdm, rbndm))
),

sums as (
    select model, sum(predicted) as whole, sum(total_weight) as all_weight
    from by_model
    where risers
    group by model
),

scores as (
    select
        *,
        internal.rise(predicted / nullif(whole, 0), total_weight / all_weight)
            as rise,
        if(risers, rise, predicted) as score
    from by_model
    left join sums using (model)
)

select
    model, node, score, recent, total, side, label, recent_weight, total_weight
from scores
join main.nodes using (node_id)
where score > 0 or not risers
order by model, score::float desc, node, side;
