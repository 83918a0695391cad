-- The ids that a handle has belonged to: more than one if it changed hands.
-- One row per lower-case handle and account with an id.
create or replace view internal.handle_holders as
select
    lower(handle) as handle,
    account,
    min(first_seen) as first_seen,
    max(last_seen) as last_seen
from internal.sightings
where account is not null and handle is not null
group by all;
