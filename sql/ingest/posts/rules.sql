-- The rules that every post format shares. These macros exist during a load.

-- An account as a post names it: by its platform's id, its handle, or both.
create or replace temp macro account(id, handle) as
{id: id::varchar, handle: nullif(ltrim(handle::varchar, '@'), '')};

-- What a platform tells of an account beside a post.
create or replace temp macro profile_of(
    display_name, joined := null, location := null, verified := null
) as
{
    display_name: display_name::varchar,
    joined: joined::varchar,
    location: location::varchar,
    verified: try_cast(verified as boolean)
};

-- The response to a post, as its platform shows it.
create or replace temp macro counts_of(likes, retweets, quotes, replies) as
{
    likes: likes::bigint,
    retweets: retweets::bigint,
    quotes: quotes::bigint,
    replies: replies::bigint
};

create or replace temp macro is_named(account) as
coalesce(account.id, account.handle) is not null;

create or replace temp macro same_account(one, other) as
coalesce(one.id = other.id, lower(one.handle) = lower(other.handle), false);

-- The account, with the id or handle that it lacks taken from another.
create or replace temp macro filled(account, other) as
{
    id: coalesce(account.id, other.id),
    handle: coalesce(account.handle, other.handle)
};

create or replace temp macro found_among(account, accounts) as
list_filter(accounts, lambda other: same_account(account, other))[1];

-- The handle in a leading "RT @name:".
create or replace temp macro retweeted_handle(text) as
case when starts_with(text, 'RT') then
    nullif(regexp_extract(text, '^RT:? *@(\w+(?:[.@-]\w+)*)', 1), '')
end;

-- A retweet's own text is cut short, so the original's takes its place.
create or replace temp macro retweet_text(handle, original) as
coalesce('RT @' || handle || ': ', '') || original;

create or replace temp macro without_links(text) as
regexp_replace(text, '(?i)\b(https?://|www\.)\S+', ' ', 'g');

-- A retweet that was cut inside a name or a hashtag, less that stump.
create or replace temp macro without_stump(text) as
case
    when not starts_with(text, 'RT') then text
    when length(text) >= 139
        then regexp_replace(text, '[@#][\pL\pN_]*( ?\.\.\.|…)$', '')
    else regexp_replace(text, '[@#][\pL\pN_]*…$', '')
end;

-- The accounts that a text names: @ada, @ada@example.org, or a handle with dots
-- that matches `dotted`. An @ inside a word, as in an e-mail address, or inside
-- a link names nobody.
create or replace temp macro mentions_in(
    text, dotted := '[\w-]+\.bsky\.social\b'
) as
case when contains(text, '@') or contains(text, '＠') then
    list_transform(
        regexp_extract_all(
            without_links(without_stump(text)),
            '(?:^|[^\w\p{Latin}!#$%&*@＠])[@＠]('
            || dotted
            || '|[\w\p{Latin}]+(?:[\w.-]*@[\w-]+(?:\.[\w-]+)+)?)',
            1
        ),
        lambda handle: {id: null::varchar, handle: handle}
    )
else [] end;

create or replace temp macro domain_pattern() as
'(?:[\w-]+\.)+[a-z]{2,}\b';

-- A hashtag has at least one letter: #1 is none.
create or replace temp macro hashtags_in(text) as
case when contains(text, '#') or contains(text, '＃') then
    regexp_extract_all(
        without_links(without_stump(text)),
        '(?:^|[^\pL\pM\pN_&])[#＃]([\pM\pN_]*\pL[\pL\pM\pN_]*)',
        1
    )
else [] end;

-- Whether the text has @handle. Mastodon leaves the server out of the text.
create or replace temp macro spells_out(text, handle) as
list_bool_or(list_transform(
    string_split(lower(text), '@' || lower(split_part(handle, '@', 1)))[2:],
    lambda after: not regexp_matches(after, '^\w')
)) is true;

-- The text after its "RT @name:", or after the @names that open a reply.
create or replace temp macro after_opening(text, is_retweet) as
case
    when is_retweet then regexp_replace(text, '^RT:? *@[\w.@-]+', '')
    else regexp_replace(text, '^\.?(\s*@[\w.@-]+)+', '')
end;

create or replace temp macro unescaped(text) as
case when contains(text, '&') then
    text.replace('&lt;', '<').replace('&gt;', '>').replace('&quot;', '"')
        .replace('&#39;', '''').replace('&apos;', '''').replace('&nbsp;', ' ')
        .replace('&amp;', '&')
else text end;

create or replace temp macro is_rounded(id) as
case when contains(id, '+') or contains(id, '.')
    then is_rounded_id(id) else false
end;

create or replace temp macro unless_rounded(id) as if(is_rounded(id), null, id);

-- Why an id is of no use; null when it is sound.
create or replace temp macro id_fault(place, id) as
case when is_rounded(id) then
    format(
        '"{}" in {} is an id that a spreadsheet or a floating-point column '
        || 'has rounded; export it as text',
        id, place
    )
end;

-- Whether a text ends the way a shortened tweet does.
create or replace temp macro is_cut(text) as
ends_with(text, '…') or contains(text, '… https://t.co/');

create or replace temp macro seconds_between(earlier, later) as
try_cast(ceil(epoch(later) - epoch(earlier)) as bigint);

create or replace temp macro bits(value, place) as
coalesce(value::bigint, 0) << place;
