-- The lowest score that ties with this one. Scores within one part in 10^9
-- tie, since they may differ only by rounding.
create or replace macro internal.lowest_tie(score) as
(score) - 1e-9 * abs(score);
