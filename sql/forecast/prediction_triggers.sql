-- A prediction keeps its grid when it is edited, and until it is deleted.
create or replace trigger predictions_inserted
after insert on predictions referencing new table as now for each statement
insert into internal.prediction_grids
with inserted as (from now) from internal.new_predictions('inserted');

-- `was` and `now` are two projections of one stream of rows, so they line up.
create or replace trigger predictions_updated
after update on predictions referencing old table as was new table as now
for each statement
update internal.prediction_grids set prediction = later
from (select was as earlier from was)
positional join (select now as later from now)
where prediction = earlier;

create or replace trigger predictions_deleted
after delete on predictions for each statement
delete from internal.prediction_grids
where prediction not in (select given from main.predictions as given);
