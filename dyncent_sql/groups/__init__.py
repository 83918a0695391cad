"""Groups of nodes, by attribute or by community."""
