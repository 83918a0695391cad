-- Whether a post goes by a checksum, because it came without a usable id.
create or replace macro internal.is_checksum(id) as
strlen(id) > 25 and regexp_full_match(id, '[0-9a-f]{24}-\d+');
