-- All of time, as a span.
-- One row.
create or replace view internal.open_ended as
select timestamptz '-infinity' as span_from, timestamptz 'infinity' as span_to;
