-- What `learned` has made of each feature, for the list in `rising_nodes`.
-- One row per feature.
--   feature: What is known of a node, on a log scale.
--   weight: Its weight, fitted to this data; positive raises the score.
--   default_weight: The weight that the fit starts from and is drawn towards.
-- Example: from rising_weights order by abs(weight) desc
create or replace view rising_weights as
select feature, weight, default_weight from internal.rising_weights;
