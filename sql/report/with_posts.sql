-- A list, with the post behind each row.
with listed as materialized (
    select *, row_number() over () as line from (
$rows
    )
),

row_posts as (
$posts
)

select * exclude (line)
from listed
left join row_posts using (line)
order by line;
