-- The study period's graph, to be held while several queries read it.
from internal.period_pairs;
