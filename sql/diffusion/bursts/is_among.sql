-- Whether a kind is in a list such as 'mention,reply'. Null lists every kind.
create or replace macro internal.is_among(kind, kinds) as
coalesce(
    internal.kind_of(kind) in list_transform(
        string_split(kinds, ','), lambda each: internal.kind_of(each)
    ),
    true
);
