-- Each link predictor's mean precision and recall, where a class can be hit.
select model, edge_class, precision, recall, intervals, gain_low, gain_high
from link_leaderboard
where edge_class in ('all', 'former', 'homophily')
order by edge_class, model;
