-- A date joined with a time of day, or an hour, from another column. The date
-- may have one of its own, as the midnight that spreadsheets and pandas add.
create or replace temp macro with_clock(date, clock) as
regexp_replace(trim(date::varchar), '[ T]\d\d?:\d\d[\d:.]*( [AP]M)?$', '')
|| ' ' || regexp_replace(trim(clock::varchar), '^(\d\d?)$', '\1:00');
