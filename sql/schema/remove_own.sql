-- Forget the researcher's function $name, whose setting is $setting.
delete from internal.requests
where $name in string_split(result, '/')[2:]
    and $setting in (select name from settings);

delete from settings where name = $setting;
