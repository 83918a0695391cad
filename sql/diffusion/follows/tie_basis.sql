-- What `internal.ties` is made of. A stream of posts shows only the follows
-- that were made while it ran, which are no follower graph.
-- One row.
create or replace view internal.tie_basis as
select
    case
        when not exists (from internal.follow_spells) then 'interactions'
        when exists (from internal.standing_follows) or exists (
            from main.edges
            where internal.kind_of(kind) in ('follow', 'unfollow')
                and tweet_id is null
        ) then 'follows'
        else 'both'
    end as basis;
