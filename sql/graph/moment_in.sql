-- The instant by which the share `passed` of an interval is over.
create or replace macro internal.moment_in(id, grid, passed) as
list_reduce(
    [epoch_us(internal.start_of((id) + end_, grid)) for end_ in [0, 1]],
    lambda opens, closes: opens + ((closes - opens) * (passed))::bigint
).make_timestamptz();
