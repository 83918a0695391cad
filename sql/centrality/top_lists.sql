-- Every top list that is up to date, at least 100 deep.
-- One row per measure, interval and rank.
create or replace view internal.top_lists as
from internal.core_top_lists union all from internal.other_top_lists;
