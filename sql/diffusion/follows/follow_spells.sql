-- When each source followed each target; an end that is not known is infinite.
-- An unfollow ends a spell, even one whose start was never seen. A pair's timed
-- events overrule its follow without a time.
-- One row per spell.
create or replace view internal.follow_spells as
with actions as (
    select
        source_id, target_id, time, internal.kind_of(kind) = 'follow' as starts
    from main.edges
    where internal.kind_of(kind) in ('follow', 'unfollow')
        and internal.neither_excluded(source_id, target_id)
),

changes as (
    from actions
    qualify starts is distinct from lag(starts) over (
        partition by source_id, target_id order by time, starts desc
    )
),

spells as (
    select
        source_id,
        target_id,
        if(starts, time, '-infinity') as since,
        if(starts, lead(time, 1, 'infinity') over pair, time) as until
    from changes
    window pair as (
        partition by source_id, target_id order by time, starts desc
    )
    qualify starts or row_number() over pair = 1
    union all
    select source_id, target_id, timestamptz '-infinity', timestamptz 'infinity'
    from internal.standing_pairs
    anti join actions using (source_id, target_id)
)

from spells where source_id <> target_id and since < until;
