-- Let what is $suggested in the relation $settings follow the data again.
insert into internal.suggested_settings from query_table($suggested);

update settings set value = given.value
from query_table($settings) as given
where settings.name = given.name and given.name in ('since', 'until');
