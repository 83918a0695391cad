-- The band that a number falls in, among numbers from `low` to `high` with the
-- median `middle`: a power of ten if a few are far above the rest, as counts of
-- followers are, or else a round width.
create or replace macro internal.band(number, low, middle, high) as
case
    when low >= 0 and high >= 100 and high >= 10 * middle then if(
        number < 10,
        '0 to <10',
        printf(
            '%.15g to <%.15g',
            10 ** floor(log10(greatest(number, 1))),
            10 ** floor(log10(greatest(number, 1)) + 1)
        )
    )
    else list_transform(
        [10 ** floor(log10((high - low) / 2))],
        lambda width: printf(
            '%.12g to <%.12g',
            floor(number / width + 1e-9) * width,
            floor(number / width + 1e-9 + 1) * width
        )
    )[1]
end;
