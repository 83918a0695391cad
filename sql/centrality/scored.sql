-- The measures that are up to date, with why there are no scores if so.
-- One row per measure and interval.
create or replace view internal.scored as
select measure, interval_id, note from internal.core_scores_done
union all
select measure, interval_id, note from internal.other_scores_done;
