-- Keep `rising_top` in place of the last list.
delete from internal.kept_rising_list;
delete from internal.kept_rising_weights;

insert into internal.kept_rising_list by name from rising_top;
