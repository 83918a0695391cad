-- What `learned` knows of each candidate at a cutoff. `cutoffs` names a
-- relation of (cutoff_id, cutoff, unit): ages are counted in units, the seconds
-- of the future window, so that weights carry over between data sets.
--   received_H, sent_H: Events, halved for each H units of age (16th: 1/16).
--   steady_H: Likewise the sixteenths of a unit in which any was received.
--   since_*: The age of the first, the last or the mean event.
-- One row per cutoff and candidate.
create or replace macro internal.rising_features(cutoffs) as table
with aged as not materialized (
    select
        cutoff_id,
        source_id,
        target_id,
        weight,
        (epoch_us(cutoff) - epoch_us(time)) / (unit * 1e6) as age
    from internal.weighed_events
    join query_table(cutoffs) on (time < cutoff) is true
),

slots as (
    select
        cutoff_id,
        target_id as node_id,
        sum(weight) as events,
        sum(weight * age) / sum(weight) as mean_age,
        min(age) as newest,
        max(age) as oldest
    from aged
    group by cutoff_id, target_id, floor(16 * age)
),

receivers as (
    select
        cutoff_id,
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
        sum(events * mean_age) / sum(events) as typical_age
    from slots
    group by cutoff_id, node_id
),

senders as (
    select
        cutoff_id,
        source_id as node_id,
        sum(weight * internal.halved(16 * age)) as sent_16th,
        sum(weight * internal.halved(age)) as sent_1,
        min(age) as newest,
        max(age) as oldest
    from aged
    group by cutoff_id, source_id
),

candidates as (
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
)

-- A count is taken against its root mean square over the candidates.
select
    cutoff_id,
    node_id,
    ln(0.5 + columns('^(received|steady|sent)_.*') / greatest(
        sqrt(avg(columns('^(received|steady|sent)_.*') ** 2) over same_cutoff),
        1e-9
    )) as '\0',
    ln(1 / 32 + columns('^since_.*')) as '\0'
from candidates
window same_cutoff as (partition by cutoff_id);
