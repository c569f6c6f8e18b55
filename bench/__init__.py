"""The benchmark: each target is a ratio or limit measured in one run."""
