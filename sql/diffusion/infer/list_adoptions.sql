-- The kernel's input. As of a $moment, only earlier adoptions are known, and a
-- cascade's weight halves with each $half_life hours of age, for
-- $most_halvings.
with known as (
    select
        *,
        least(seen_until, $moment::timestamptz) as seen,
        coalesce(
            internal.hours_between(started, $moment::timestamptz) / $half_life,
            0
        ) as halvings
    from query_table($adoptions)
    where time < coalesce($moment::timestamptz, 'infinity')
)

select
    cascade,
    adopter as node,
    hours as time,
    least(window_hours, internal.hours_between(started, seen)) - hours
        as time_left,
    0.5 ** halvings as weight
from known
where halvings <= $most_halvings
order by cascade, hours, adopter;
