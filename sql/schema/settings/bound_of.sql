-- The setting `since` or `until` as an instant; null if it is not one.
create or replace macro internal.bound_of(text, unset, zone) as
try(case
    when coalesce(text, 'all') = 'all' then unset::timestamptz
    when regexp_matches(text, ':[\d.]+ *[A-Z+-]') then text::timestamptz
    else timezone(zone, text::timestamp)
end);
