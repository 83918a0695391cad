-- Which accounts and handles each load has seen, and when. Only extremes are
-- kept, so the order of loading leaves no trace.
-- One row per load, account and spelling of a handle; either can be null.
--   account: The platform and the id there, such as 'twitter:12'.
--   side: In bipartite data, the side of an edge list's handle.
--   is_own: Whether the account posted under this spelling.
create table if not exists internal.sightings (
    load_id integer not null,
    account varchar,
    handle varchar,
    side varchar,
    first_seen timestamptz,
    last_seen timestamptz,
    is_own boolean not null
);
