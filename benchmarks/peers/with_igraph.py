"""Communities, their flows and their bridges with pandas and igraph.

Reads a CSV of source and target, and prints the modularity.
"""

import random
import sys

import igraph
import pandas as pd

events = pd.read_csv(sys.argv[1], usecols=["source", "target"], dtype=str)
pairs = events[events["source"] != events["target"]].drop_duplicates()
codes, names = pd.factorize(pairs.to_numpy().ravel())
edges = codes.reshape(-1, 2)
random.seed(1)
found = igraph.Graph(len(names), edges).community_leiden("modularity")

ends = pd.DataFrame(pd.Series(found.membership).to_numpy()[edges])
flows = ends.value_counts()
bridges = pd.Series(edges[ends[0] != ends[1]].ravel()).value_counts().head(20)
print(found.modularity)
