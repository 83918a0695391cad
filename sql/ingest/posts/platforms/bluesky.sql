-- What Bluesky's formats share: the app.bsky.feed.post record. A record's
-- address is at://<the author's DID>/<collection>/<key>.

create or replace temp macro bluesky_account(did, handle) as
account('bluesky:' || nullif(did, ''), nullif(handle, 'handle.invalid'));

create or replace temp macro owner_of(uri) as
case when starts_with(uri, 'at://did:')
    then bluesky_account(split_part(uri, '/', 3), null)
    else account(null, split_part(uri, '/', 3))
end;

-- A feed need not give a repost's own address.
create or replace temp macro repost_id(did, uri) as did || ' reposts ' || uri;

-- The Python SDK saves the same fields in snake case.
create or replace temp macro bluesky_record() as
{
    createdAt: 'varchar',
    created_at: 'varchar',
    text: 'varchar',
    tags: ['varchar'],
    facets: [{
        index: {
            byteStart: 'integer',
            byteEnd: 'integer',
            byte_start: 'integer',
            byte_end: 'integer'
        },
        features: [{"$type": 'varchar', did: 'varchar', tag: 'varchar'}]
    }],
    reply: {parent: {uri: 'varchar'}},
    embed: {record: {uri: 'varchar', record: {uri: 'varchar'}}}
};

-- A mention holds a DID. The text that it covers is the handle, if it is one.
create or replace temp macro covered_handle(text, span) as
regexp_extract(
    try(decode(encode(text)[
        coalesce(span.byteStart, span.byte_start) + 1
        :coalesce(span.byteEnd, span.byte_end)
    ])),
    '^@([\w-]+(?:\.[\w-]+)+)$',
    1
);

create or replace temp macro bluesky_mentions(record) as
coalesce(flatten([
    [
        bluesky_account(feature.did, covered_handle(record.text, facet.index))
        for feature in facet.features
        if feature.did is not null
            and coalesce(feature."$type" like '%.facet#mention', true)
    ]
    for facet in record.facets
]), []);

create or replace temp macro bluesky_hashtags(record) as
list_concat(
    [
        ltrim(feature.tag, '#')
        for feature in flatten([facet.features for facet in record.facets])
    ],
    record.tags,
    []
);

-- An embedded list, feed or starter pack is no quote.
create or replace temp macro quoted_uri(record) as
[
    uri for uri in [record.embed.record.uri, record.embed.record.record.uri]
    if contains(uri, '/app.bsky.feed.post/')
][1];

-- The author's own device sets createdAt. Where that is no time, a clock's
-- zero, or over an hour after the network saw the record, the network's counts.
create or replace temp macro believed_time(claimed, seen) as
case
    when epoch(claimed) not between 1 and epoch(seen) + 3600
        then coalesce(seen, claimed)
    else coalesce(claimed, seen)
end;

-- A record's key counts the microseconds to its creation in base 32.
create or replace temp macro time_in_uri(uri) as
case when regexp_matches(uri, '/3[2-7a-z]{12}$') then
    make_timestamptz(list_reduce(
        [
            instr('234567abcdefghijklmnopqrstuvwxyz', digit) - 1
            for digit in string_split(uri[-13:-3], '')
        ],
        lambda sum, digit: sum * 32 + digit
    ))
end;
