-- The 97.5% point of Student's t with `df` degrees of freedom, at least 2.
-- From 5 on, the series of Abramowitz and Stegun 26.7.5 is within 0.001.
create or replace macro internal.t_quantile(df) as
case
    when df < 2 then null
    when df < 5 then [4.302653, 3.182446, 2.776445][df - 1]
    else 1.959964 + 2.372271 / df + 2.822499 / df ^ 2
        + 2.555850 / df ^ 3 + 1.589534 / df ^ 4
end;
