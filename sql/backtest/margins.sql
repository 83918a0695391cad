-- Half the width of the 95% confidence interval for the mean of a series.
-- `errors` names a relation of (record, cutoff, overlap, error).
-- One row per record.
create or replace macro internal.margins(errors) as table
select
    record,
    internal.t_quantile(count(*) - 1) * stddev_samp(error) / sqrt(count(*))
        as margin
from query_table(errors)
group by record;
