-- The gain at a signed `margin` from a `ratio` of means. Of values that are
-- never negative, a ratio errs by a factor: an equal margin on both sides
-- could never show that a model beats a baseline that mostly scores 0.
create or replace macro internal.gain_bound(ratio, margin, lowest) as
round(if(
    lowest >= 0 and ratio > 0, ratio * exp(margin / ratio), ratio + margin
) - 1, 12) + 0;
