-- Whether the setting $name has no value, or the one that dyncent gave it.
select count(*) = 0
from settings
anti join internal.suggested_settings using (name, value)
where name = $name and value is not null;
