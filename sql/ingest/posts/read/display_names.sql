-- An author's name that can be no handle, if over a tenth of the authors have
-- such names while texts address accounts by @handle.
with authors as (
    select
        author.handle,
        regexp_matches(author.handle, '[^\pL\pM\pN_.@:/+-]') as is_no_handle,
        bool_or(
            len([1 for link in links if link.account.id is null]) > 0
            and contains(text, '@')
        ) as names_handles
    from staged_posts
    where action = 'post' and problem is null
    group by author.handle
)

select min(handle) filter (is_no_handle)
from authors
having avg(is_no_handle::integer) > 0.1 and bool_or(names_handles);
