-- The calendar of the retweet trees: there are none unless --kinds names them.
-- One row, or none.
create or replace view internal.wanted_trees as
select null::integer as interval_id
from internal.config
where list_has_any(
    kinds, ['first_influence', 'last_influence', 'split_influence']
);
