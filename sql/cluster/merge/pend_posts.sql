-- The copies of posts in the span that no other outdoes, wherever that is.
-- Returns how many copies the span has.
create temp view copies_in_span as
from internal.post_copies
where time >= getvariable('span').since and time < getvariable('span').until;

insert into pending_posts by name
select *, 'new' as state
from copies_in_span as own
anti join internal.post_copies as other
    on other.tweet_id = own.tweet_id
    and (other.detail, other.time) > (own.detail, own.time);

select count(*) from copies_in_span;
