-- The interval and measure that an analyst asked for, or an error if the scores
-- of that interval or the one before are not there to show.
-- One row.
create or replace macro internal.asked_scores(moment, argument) as table
with given as materialized (
    select
        interval_id as now_id,
        coalesce(argument, (select measure from main.headline)) as typed
    from internal.asked_interval(moment)
),

available as materialized (
    select distinct typed, measure as known from given, internal.scored
),

unscored as (
    select interval_id
    from internal.graphs, given
    where now_id - interval_id in (0, 1)
    except
    select interval_id from internal.scored join given on measure = lower(typed)
)

select
    case
        when lower(typed) not in (select known from available) then error(
            'dyncent: The measure "' || typed || '" has no scores here.' || hint
            || ' `dyncent compute DB --measures NAME` adds a measure.'
        )
        when exists (from unscored) then error(
            'dyncent: These scores are pending. Run `dyncent compute DB '
            || '--measures ' || lower(typed) || '`.'
        )
        else {interval_id: now_id, measure: lower(typed)}
    end as asked
from given, internal.nearest('available');
