-- Half the width of the 95% confidence interval for the mean of a series whose
-- values may depend on each other. `errors` names a relation of (record,
-- cutoff, overlap, error), in which each record's errors have the mean 0.
--
-- The series' slowest waves show how far its mean can stray, and Student's t
-- allows for their number (the equal-weighted cosines of Lazarus, Lewis, Stock
-- and Watson 2018). The more that a value persists into the next, the fewer
-- waves are slow enough, and the more each one understates the straying: it
-- is scaled up as an autoregression of order 1 would need.
-- One row per record with at least three errors.
create or replace macro internal.margins(errors) as table
with placed as materialized (
    select
        record,
        overlap,
        error,
        row_number() over in_time - 0.5 as place,
        lag(error) over in_time as last_error
    from query_table(errors)
    window in_time as (partition by record order by cutoff)
),

shapes as (
    select
        record,
        count(*) as n,
        sum(error * last_error) / (sum(error * error) + 1e-300) as correlation,
        -- Less its bias (Kendall 1954), and at least what the overlap implies.
        least(1 - 1 / n, greatest(
            correlation + (1 + 3 * correlation) / n,
            1 - 2 / (greatest(max(overlap), 1) + 1)
        )) as persistence,
        n * (1 - persistence) / (1 + persistence) as effective_n,
        greatest(2, least(16, n - 1, floor(effective_n ** (2 / 3) + 1e-9)))
            as waves
    from placed
    group by record
    having n >= 3
),

frequencies as (
    select
        record, n, persistence, pi() * unnest(range(1, waves::int + 1)) / n as f
    from shapes
),

variances as (
    select
        record,
        2 * (sum(error * cos(f * place)) / n) ** 2
            * (1 + 2 * persistence * (1 - cos(f)) / (1 - persistence) ** 2)
            as variance
    from placed
    join frequencies using (record)
    group by record, n, persistence, f
)

select record, internal.t_quantile(count(*)) * sqrt(avg(variance)) as margin
from variances
group by record;
