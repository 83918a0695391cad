-- A season is a day of shorter intervals, a week of days, or else a year.
-- One row.
--   season: How many intervals it has.
create or replace view internal.season as
select
    case
        when grid['months'] > 0 or grid['micros'] >= 604_800e6 then 'year'
        when grid['micros'] >= 86_400e6 then 'week'
        else 'day'
    end as season_name,
    greatest(1, round(if(
        grid['months'] > 0,
        12 / grid['months'],
        map {'day': 1, 'week': 7, 'year': 365.25}[season_name]
            * 86_400e6 / grid['micros']
    )))::integer as season
from internal.grid;
