-- The tables that hold what the user gave, other than settings.
select if(name like '%.%', name, 'main.' || name)
from internal.installed
where kind = 'table' and name not in (
    'settings', 'internal.suggested_settings', 'internal.installed',
    'internal.format', 'internal.shared_folders'
);
