-- A date joined with a time of day from another column, such as 10:30, 10.30
-- or 1030. The date may have one of its own, as the midnight that spreadsheets
-- and pandas add.
create or replace temp macro with_clock(date, clock) as
regexp_replace(trim(date::varchar), '[ T]\d\d?:\d\d[\d:.]*( [AP]M)?$', '')
|| ' ' || rtrim(regexp_replace(
    trim(clock::varchar), '^(\d\d?)[.h]?(\d\d)\.?(\d\d)?$', '\1:\2:\3'
), ':');
