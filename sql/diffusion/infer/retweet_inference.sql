-- The calendar of the rates that are inferred from the stored retweets.
-- One row if those are the latest inference, or none.
create or replace view internal.retweet_inference as
select null::integer as interval_id, options
from internal.inference
where file is null;
