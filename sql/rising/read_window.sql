-- A window's name, and the time one window before $last in epoch microseconds.
with given as (
    select $window::varchar as text, internal.window_of(text) as length
)

select
    if(internal.length_of(text) is null, length::varchar, lower(trim(text))),
    epoch_us(internal.shifted(make_timestamptz($last::bigint), -length, $zone))
from given;
