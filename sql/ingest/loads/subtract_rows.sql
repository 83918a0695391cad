-- Of the staged edge lists $head and $both, keep what only the second has, as
-- rows of the load $load_id.
create or replace temp table staged_edges as
select *, $load_id::integer as load_id
from (
    select * exclude (load_id) from staged_edges where load_id = $both
    except all
    select * exclude (load_id) from staged_edges where load_id = $head
);
