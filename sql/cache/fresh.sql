-- The results that views may show.
-- One row per result and interval.
create or replace view internal.fresh as
select result, interval_id, note from internal.ledger;
