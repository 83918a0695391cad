-- The rows of $placed, as they are shown.
select * exclude (is_now) from query_table($placed);
