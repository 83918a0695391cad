-- The edges of the inferred network, whatever it was inferred from.
-- One row per moment and pair of adopters with a positive rate.
create or replace view internal.rates as
from internal.inferred_rates
union all
select * exclude (interval_id) from internal.retweet_rates;
