-- Whether the setting $name still has the value that dyncent gave it.
select count(*) > 0
from internal.suggested_settings as suggested
left join settings using (name)
where name = $name
    and (settings.value is null or settings.value = suggested.value);
