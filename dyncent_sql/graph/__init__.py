"""Intervals, and the graph of each."""
