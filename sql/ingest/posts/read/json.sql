-- What the JSON formats share. Each reads `json_rows(line, json, unread)`.

-- The declared fields of a record; null if it is not JSON.
create or replace temp macro fields(json, declared) as
try(from_json(json, to_json(declared)));

-- A time in Twitter's spelling, in ISO 8601, or counted from 1970.
create or replace temp macro json_time(text) as
coalesce(
    if(ends_with(text, 'Z'), try_cast(text as timestamptz), null),
    try_strptime(text, '%a %b %d %H:%M:%S %z %Y'),
    case when regexp_full_match(text, '\d{9,10}(\.\d+)?|\d{12,13}') then
        to_timestamp(text::double / if(text::double < 1e10, 1, 1000))
    end,
    try_cast(text as timestamptz)
);

-- Whether a record that holds no post is one that streams and APIs put
-- between posts: a deletion, a rate limit, an error, an empty page. Posts of
-- another format may have the same keys, but they have a text too.
create or replace temp macro is_notice(json) as
list_has_any(try(json_keys(json)), getvariable('notice_keys')) is true
and not regexp_matches(json, '"(text|full_text|content)"\s*:');

-- Why a record in which a format found no post is rejected.
create or replace temp macro no_post_fault(json) as
case
    when not json_valid(json) then 'this is not valid JSON; it may be cut off'
    else format('this is no post in the format of the others ({})',
        getvariable('post_format'))
end;

set variable notice_keys = $notice_keys;
set variable post_format = $format;
