-- A time as the clocks of `zone` show it, for messages.
create or replace macro internal.time_text(moment, zone) as
strftime(timezone(zone, moment), '%Y-%m-%d %H:%M');
