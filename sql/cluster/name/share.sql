-- One $share of $shares: the names and accounts whose hash falls to it. To name
-- an account takes every sighting of its handles, whoever else has held them.
set variable share = {own: $share::integer, of: $shares::integer};

-- With a signed number, the hash would be divided in 128 bits.
create temp macro is_own(name) as
hash(name) % getvariable('share').of::ubigint
= getvariable('share').own::ubigint;

-- No two shares give the same key, and each keeps its sign.
create temp macro common(key) as
sign(key) * ((abs(key) - 1) * getvariable('share').of
    + getvariable('share').own + 1);

create temp table own_names as from piece_names where is_own(name);

create temp view own_sightings as
from piece_sightings where is_own(coalesce(account, '@' || lower(handle)));

insert into internal.sightings by name
from piece_sightings
where is_own(coalesce(account, '@' || lower(handle)))
    or is_own('@' || lower(handle))
    or lower(handle) in (select lower(handle) from own_sightings);
