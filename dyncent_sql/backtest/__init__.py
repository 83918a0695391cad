"""Cutoffs, predictions, scores and a leaderboard: what every track record shares."""
