-- What is remembered of each pair from a step of the $calendar in which it
-- occurs until its `next` one. Node 0 is anyone: (u, 0) is all that u sent,
-- (0, v) all that v received, and (0, 0) everything. A name that ends in a
-- number is a sum over the steps so far, decayed at that half-life. `late` and
-- `latest` are of this step alone, at half-lives of 1/4 and 1/32 of it.
with all_time as (from internal.open_ended),

pairs as (
    select
        step,
        sources.number as source,
        targets.number as target,
        -- A burst of events says little more than one does.
        1 + ln(count(*)) as amount,
        min((end_us - epoch_us(time)) / (end_us - start_us)) as age
    from internal.link_events('all_time')
    cross join internal.grid
    left join query_table($calendar) as calendar
        on calendar.interval_id = internal.step_of(time, grid, $cut)
    left join query_table($node_numbers) as sources
        on sources.node_id = source_id
    left join query_table($node_numbers) as targets
        on targets.node_id = target_id
    group by all
),

marked as (
    select *, step = min(step) over (partition by source, target) as is_new
    from pairs
),

amounts as (
    select
        step,
        coalesce(source, 0) as source,
        coalesce(target, 0) as target,
        count(*) as pairs,
        count_if(is_new) as new_pairs,
        sum(amount) as amount,
        sum(amount * 0.5 ** (age * 32)) as latest,
        sum(amount * 0.5 ** (age * 4)) as late
    from marked
    group by step, cube (marked.source, marked.target)
),

-- A decayed sum is a running sum of amounts that grow with a clock. Lest they
-- overflow, the clock restarts in each era, which first replays 192 steps.
eras as (
    select
        *,
        lead(step, 1, 2147483647) over in_turn as next,
        if(lag(step) over in_turn = step - 1, lag(amount) over in_turn, 0)
            as amount_before,
        unnest(range(step // 768, (step + 192) // 768 + 1)) as era
    from amounts
    window in_turn as (partition by source, target order by step)
),

clocks as (select *, 2 ** (step - era * 768) as clock from eras)

select
    source,
    target,
    step,
    next,
    pairs::integer as pairs,
    columns('^(amount|late)')::float,
    (sum(amount * clock) over so_far / clock)::float as amount_1,
    (sum(amount * clock ** 0.25) over so_far / clock ** 0.25)::float
        as amount_4,
    (sum(pairs * clock ** 0.0625) over so_far / clock ** 0.0625)::float
        as pairs_16,
    (sum(new_pairs * clock ** 0.5) over so_far / clock ** 0.5)::float
        as new_pairs_2,
    (sum(new_pairs * clock ** 0.0625) over so_far / clock ** 0.0625)::float
        as new_pairs_16
from clocks
window so_far as (
    partition by source, target, era order by step rows unbounded preceding
)
qualify clock >= 1
order by step;
