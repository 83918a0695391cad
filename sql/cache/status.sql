-- What is pending or could not be computed; no rows when all is up to date.
-- One row per task, subject and state.
--   task: The step of the work.
--   subject: The measure or model.
--   state: pending, or why there is nothing more to do.
--   intervals: How many intervals this is about.
--   detail: The reason, where there is one.
--   command: What to run.
-- Example: from status
create or replace view status as
select task, subject, state, intervals, detail, command
from (
    from internal.pending
    union all by name
    from internal.undefined_scores
    union all by name
    from internal.sampled_scores
    union all by name
    from internal.unscored_predictions
)
order by all;
