-- The default window for data that runs from `first` to `last`: the longest
-- round length that fits into it twelve times.
create or replace macro internal.usual_window(first, last) as
internal.round_windows((epoch(last) - epoch(first)) / 12)[-1];
