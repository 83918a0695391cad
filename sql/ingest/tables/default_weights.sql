-- Gives the staged events without a weight the weight 1.
update staged_edges set weight = 1 where weight is null;
