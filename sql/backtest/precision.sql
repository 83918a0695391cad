-- The part of a list's places that are hits; null for a list without places.
create or replace macro internal.precision(hits, places) as
(hits) / nullif(places, 0);
