-- What the other files of a personal archive tell about its tweets.
set variable owner_id = $id::varchar;
set variable owner_handle = $handle;

-- The first letters of a text, which a long post's cut copy has too.
create or replace temp macro opening_letters(text) as
regexp_replace(
    without_links(after_opening(unescaped(text), false)), '[^\pL\pN]', '', 'g'
)[:30];

-- The whole texts of long posts. A note's id is not its tweet's.
-- One row per opening.
create or replace temp table archive_notes as
with notes as (
    select unnest($texts::varchar[]) as text, unnest($times::varchar[]) as time
)

select
    opening_letters(text) as opening,
    list({text: text, time: json_time(time)} order by time, text) as notes
from notes
group by opening;
