-- The ends of the interval $interval_id in words, and what a degree counts.
select
    strftime(internal.start_of($interval_id, grid), '%Y-%m-%d %H:%M'),
    strftime(internal.start_of($interval_id + 1, grid), '%Y-%m-%d %H:%M'),
    case
        when weighted then null
        when exists (from main.tweets) then 'accounts'
        else 'nodes'
    end
from internal.grid, internal.config;
