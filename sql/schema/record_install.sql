-- Note what has been installed, and give new settings their defaults.
insert into internal.installed select unnest($kinds), unnest($names);

delete from internal.format;
insert into internal.format values ($format_version, $digest);

insert or ignore into internal.suggested_settings
from (select unnest($settings) as name, unnest($defaults) as value)
anti join settings using (name);

insert into settings
from (select unnest($settings) as name, unnest($defaults) as value)
anti join settings using (name);
