-- Take over the relation $settings. What was chosen from the data counts as
-- set, so that one-off answers share their intervals with the stored ones.
delete from internal.suggested_settings;
delete from settings;

insert into settings
select name, coalesce(value, if(name in ('since', 'until'), 'all', null))
from query_table($settings);
