-- What a candidate's own scores say before an interval; off a stored top list,
-- its share is 0. The arguments name relations of `internal.candidates`,
-- `internal.lookbacks` and `internal.shares`.
-- One row per list and recently listed candidate.
create or replace macro internal.score_features(nominees, pasts, held) as table
select
    list_id,
    node_id,
    sum(share * is_so_far) as share_so_far,
    sum(share * is_last) as share_last,
    sum(share * is_second_last) as share_second_last,
    sum(share * is_season) as share_season_ago,
    sum(share * decay_1) as share_mean_1,
    sum(share * decay_4) as share_mean_4,
    sum(share * decay_16) as share_mean_16,
    sum(is_on_top * decay_4) as times_on_top
from query_table(pasts)
join query_table(held) using (past_list)
-- As a join, this would hash the millions of pairs above, and not the nominees.
where ((list_id::bigint << 32) + node_id in (
    select (own.list_id::bigint << 32) + own.node_id
    from query_table(nominees) as own
)) is true
group by list_id, node_id;
