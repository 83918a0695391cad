-- Each of $measures in each of $interval_ids.
from unnest($measures) as measures (measure),
    unnest($interval_ids::integer[]) as ids (interval_id);
