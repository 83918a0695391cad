-- True, or the error for a lambda or gamma that is out of range.
create or replace macro internal.check_predictors(pbp_lambda, tbp_gamma) as
case
    when (try_cast(pbp_lambda as double) between 0 and 1) is not true
        then error('dyncent: lambda must be a number from 0 to 1.')
    when tbp_gamma is not null
        and (try_cast(tbp_gamma as double) between 0 and 1e9) is not true
        then error('dyncent: gamma must be a decay per day, from 0 to 1e9.')
    else true
end;
