-- What `learned` knows of each candidate at a cutoff. `cutoffs` names a
-- relation of (cutoff_id, cutoff, unit): ages are counted in units, the seconds
-- of the future window, so that weights carry over between data sets.
--   received_H, sent_H: Events, halved for each H units of age (16th: 1/16).
--   steady_H: Likewise the sixteenths of a unit in which any was received.
--   since_*: The age of the first, the last or the mean event.
-- An event is read once, for the next cutoff, and carried on to the later ones.
-- One row per cutoff and candidate.
create or replace macro internal.rising_features(cutoffs) as table
with steps as materialized (
    select
        cutoff_id as step,
        lag(cutoff, 1, '-infinity') over (order by cutoff, cutoff_id) as since,
        cutoff as until,
        unit
    from query_table(cutoffs)
),

aged as not materialized (
    select
        step,
        source_id,
        target_id,
        weight,
        (epoch_us(until) - epoch_us(time)) / (unit * 1e6) as age
    from internal.weighed_events
    join steps on (time >= since and time < until) is true
),

slots as (
    select
        step,
        target_id as node_id,
        sum(weight) as events,
        sum(weight * age) / sum(weight) as mean_age,
        min(age) as newest,
        max(age) as oldest
    from aged
    group by step, target_id, floor(16 * age)
),

carries as materialized (
    select
        cutoff_id,
        step,
        (epoch_us(cutoff) - epoch_us(until)) / (steps.unit * 1e6) as gap
    from query_table(cutoffs)
    join steps on until <= cutoff
),

in_steps as materialized (
    select
        step,
        node_id,
        sum(events * internal.halved(64 * mean_age)) as received_64th,
        sum(events * internal.halved(16 * mean_age)) as received_16th,
        sum(events * internal.halved(4 * mean_age)) as received_4th,
        sum(events * internal.halved(mean_age)) as received_1,
        sum(events * internal.halved(mean_age / 4)) as received_4,
        sum(events) as received_ever,
        sum(internal.halved(16 * mean_age)) as steady_16th,
        sum(internal.halved(4 * mean_age)) as steady_4th,
        sum(internal.halved(mean_age)) as steady_1,
        sum(internal.halved(mean_age / 4)) as steady_4,
        min(newest) as newest,
        max(oldest) as oldest,
        sum(events * mean_age) as ages
    from slots
    group by step, node_id
),

receivers as (
    select
        cutoff_id,
        node_id,
        sum(columns('_64th$') * internal.halved(64 * gap)),
        sum(columns('_16th$') * internal.halved(16 * gap)),
        sum(columns('_4th$') * internal.halved(4 * gap)),
        sum(columns('_1$') * internal.halved(gap)),
        sum(columns('_4$') * internal.halved(gap / 4)),
        sum(received_ever) as received_ever,
        min(newest + gap) as newest,
        max(oldest + gap) as oldest,
        sum(ages + received_ever * gap) / sum(received_ever) as typical_age
    from in_steps
    join carries using (step)
    group by cutoff_id, node_id
),

senders as (
    select
        cutoff_id,
        node_id,
        sum(sent_16th * internal.halved(16 * gap)) as sent_16th,
        sum(sent_1 * internal.halved(gap)) as sent_1,
        min(newest + gap) as newest,
        max(oldest + gap) as oldest
    from (
        select
            step,
            source_id as node_id,
            sum(weight * internal.halved(16 * age)) as sent_16th,
            sum(weight * internal.halved(age)) as sent_1,
            min(age) as newest,
            max(age) as oldest
        from aged
        group by step, source_id
    )
    semi join in_steps using (node_id)
    join carries using (step)
    group by cutoff_id, node_id
),

candidates as materialized (
    select
        receivers.* exclude (newest, oldest, typical_age),
        coalesce(sent_16th, 0) as sent_16th,
        coalesce(sent_1, 0) as sent_1,
        greatest(receivers.oldest, senders.oldest) as since_first_event,
        receivers.oldest as since_first_received,
        receivers.newest as since_last_received,
        coalesce(senders.newest, 1000) as since_last_sent,
        typical_age as since_mean_received
    from receivers
    left join senders using (cutoff_id, node_id)
),

-- A count is taken against its root mean square over the candidates.
scales as (
    select
        cutoff_id,
        greatest(1e-9, sqrt(avg(
            columns('^(received|steady|sent)_')
            * columns('^(received|steady|sent)_')
        )))
    from candidates
    group by cutoff_id
)

select
    cutoff_id,
    node_id,
    ln(0.5 + own.received_64th / scales.received_64th) as received_64th,
    ln(0.5 + own.received_16th / scales.received_16th) as received_16th,
    ln(0.5 + own.received_4th / scales.received_4th) as received_4th,
    ln(0.5 + own.received_1 / scales.received_1) as received_1,
    ln(0.5 + own.received_4 / scales.received_4) as received_4,
    ln(0.5 + own.received_ever / scales.received_ever) as received_ever,
    ln(0.5 + own.steady_16th / scales.steady_16th) as steady_16th,
    ln(0.5 + own.steady_4th / scales.steady_4th) as steady_4th,
    ln(0.5 + own.steady_1 / scales.steady_1) as steady_1,
    ln(0.5 + own.steady_4 / scales.steady_4) as steady_4,
    ln(0.5 + own.sent_16th / scales.sent_16th) as sent_16th,
    ln(0.5 + own.sent_1 / scales.sent_1) as sent_1,
    ln(1 / 32 + columns('^since_.*')) as '\0'
from candidates as own
join scales using (cutoff_id);
