-- The features at a frame's cutoff (lesson 0), and at five earlier cutoffs
-- whose outcome is known by then. An outcome covers the future window, or a
-- sixth of the history if that is shorter.
create or replace temp table rising_lessons as
with chosen as (from rising_frames where frame_id = $frame_id),

lengths as (
    select
        epoch_us(cutoff) as now,
        epoch(future_end) - epoch(cutoff) as unit,
        now - epoch_us(bulk_start) as history,
        least(unit * 1e6, history / 6)::bigint as horizon
    from chosen, internal.event_span((select cutoff from chosen))
)

select
    halves as frame_id,
    make_timestamptz(now - halves * horizon // 2) as cutoff,
    make_timestamptz(least(now, epoch_us(cutoff) + horizon)) as future_end,
    unit
from lengths, unnest([0, 2, 3, 4, 6, 8]) as steps_back (halves);

create or replace temp table lesson_features as
from internal.rising_features('rising_lessons');
