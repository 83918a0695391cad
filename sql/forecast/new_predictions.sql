-- The rows that `internal.prediction_grids` lacks for those of a relation like
-- `predictions`. A copy of a database brings its own, and lacks none.
-- One row per such prediction.
create or replace macro internal.new_predictions(inserted) as table
with lacking as (
    select given as prediction from main.predictions as given
    where given in (select each from query_table(inserted) as each)
    except all
    select prediction from internal.prediction_grids
    where prediction in (select each from query_table(inserted) as each)
)

select
    prediction,
    (select value from main.settings where name = 'interval') as length,
    grid
from lacking, internal.grid;
