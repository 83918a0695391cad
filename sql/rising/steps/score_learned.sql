-- Score one frame with the weights that were fitted for it.
create or replace temp table fitted_weights as
select
    unnest($features::varchar[]) as feature,
    unnest($weights::double[]) as weight,
    unnest($defaults::double[]) as default_weight;

insert into rising_scores
with present as (from lesson_features where frame_id = 0)

select $frame_id, 'learned', node_id, score
from internal.learned_shares('present', 'fitted_weights');
