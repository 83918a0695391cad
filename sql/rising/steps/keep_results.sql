-- Keep the arrays that `judge` gave, in place of the last run of this sort.
delete from internal.kept_rising_quality where result = $result;

insert into internal.kept_rising_quality by name
with judged as (
    select unnest(
        json_transform($arrays, '[[{
            "past": "varchar", "future": "varchar", "micros": "bigint",
            "model": "varchar", "n": "integer", "metric": "varchar",
            "value": "double"
        }]]'),
        recursive := true
    )
)

select
    * exclude (micros),
    make_timestamptz(micros) as cutoff,
    $result as result,
    $pbp_lambda as pbp_lambda,
    $tbp_gamma as tbp_gamma,
    $damping as damping
from judged;
