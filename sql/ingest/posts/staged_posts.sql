-- An input's posts after the shared rules, and before they meet the database.
-- One row per post, or per input row that holds none.
create or replace temp table staged_posts as
select
    null::bigint as line,
    null::boolean as opens_record,
    null::varchar as problem,
    null::varchar as content,
    null::varchar as remark,
    * exclude (load_id, state)
from pending_posts
limit 0;
