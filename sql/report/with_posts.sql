-- A list, with the post behind each row.
with listed as materialized (
    select *, row_number() over () as line from (
$rows
    )
),

said as (
$posts
)

select * exclude (line) from listed left join said using (line) order by line;
