-- Our views that have left their names to the user's own tables.
select name[9:] from internal.installed where name like 'builtin.%';
