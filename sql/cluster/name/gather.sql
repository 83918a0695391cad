-- A share of the names in exports, or else of those in other edge lists, as
-- a load's naming scripts take them.
create or replace temp table seen_names as
select distinct name, side, if(key < 0, name, null) as account
from own_names
where is_shown = $is_export;

create temp table if not exists node_keys (
    load_id integer, own_key integer, key integer
);
