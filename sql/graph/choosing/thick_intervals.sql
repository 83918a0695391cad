-- How many intervals of $length from $opens to $closes are thick: the node in
-- tenth place, or a quarter of the way down a small network, has received five
-- events. Fewer is mostly chance, and mostly tied. An interval with very many
-- events is thick without a look, which bounds the work.
with sizes as (
    select
        time_bucket(internal.length_of($length), first_event::timestamp)
            as start,
        sum(events) as events
    from query_table($timeline)
    where start >= $opens and start < $closes
    group by start
),

in_doubt as materialized (
    select
        start::timestamptz as span_from,
        (start + internal.length_of($length))::timestamptz as span_to
    from sizes
    where events < 20_000
),

span as (
    select min(span_from) as span_from, max(span_to) as span_to
    from in_doubt
    having count(*) > 0
),

received as materialized (
    select in_doubt.span_from, target_id, count(*) as events
    from internal.chosen_events('span', trees_as := 'retweet')
    join in_doubt on time >= in_doubt.span_from and time < in_doubt.span_to
    where source_id <> target_id
    group by all
),

thick as (
    select span_from
    from received
    where events >= 5
    group by span_from
    having count(*) >= (
        select least(10, count(distinct target_id) / 4) from received
    )
)

select
    (select count(*) from thick)
    + (select count(*) from sizes where events >= 20_000);
