-- Let $folders hold the rows of $holds that go by $label.
delete from internal.shared_folders where holds = $holds and label = $label;

insert into internal.shared_folders
select $holds, $label, place, folder
from unnest($folders::varchar[]) with ordinality as given (folder, place);
