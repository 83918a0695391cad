-- The share at which to cut every interval, so that each shows what one does
-- whose share `passed` is over. Where a time covers a `tick`, such as a day or
-- a month, the cut falls just short of the next. Otherwise an interval of
-- another length would show that one too.
create or replace macro internal.replayed_share(passed, tick, micros) as
if(
    passed >= 1,
    1,
    passed - least(epoch(tick) * 1e6 / micros / 2, passed / 2, 0.04)
);
