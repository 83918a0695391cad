-- Sorts numbers, years and bands by value, and (other) and (none) last.
create or replace macro internal.group_order(name) as
(
    coalesce(list_position(['(other)', '(none)'], name), 0),
    try_cast(split_part(name, ' to <', 1) as double)
);
