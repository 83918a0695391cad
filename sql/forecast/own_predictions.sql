-- The predictions that can be scored, named apart from dyncent's own models.
-- One row per model, measure, interval and node.
create or replace view internal.own_predictions as
with taken as (
    select unnest([
        'previous', 'so_far', 'moving_average', 'learned', 'learned_links',
        'sgd', 'homophily_oracle'
    ]) as model
    union all
    select name[7:] from main.settings where name ^@ 'model.'
),

renamed as (
    from taken
    union
    select 'own_' || model from taken semi join main.predictions using (model)
)

select
    if(model in (from renamed), 'own_', '') || model as model,
    measure, interval_start, node, score, side
from internal.placed_predictions
where is_on_grid;
