"""One folder for each game, with the same parts under the same names."""
