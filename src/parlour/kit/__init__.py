"""What the Python API is made of: games, search problems, replays and the evaluation of agents."""
