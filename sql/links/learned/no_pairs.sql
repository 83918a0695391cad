-- An empty table for what links/learned/rank gives.
select *, true as is_listed from internal.link_predictions limit 0;
