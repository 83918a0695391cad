-- The own spans that reach between $since and $until, in microseconds.
select epoch_us(since), epoch_us(until)
from internal.own_spans
where epoch_us(until) >= $since and epoch_us(since) <= $until
order by since;
