-- The event counts of the whole intervals from $since to before $until.
with span as (
    select
        make_timestamptz($since::bigint) as span_from,
        make_timestamptz($until::bigint) as span_to
)

from internal.event_counts_of('span');
