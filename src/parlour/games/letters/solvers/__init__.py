"""The searches and tables that find the shortest way."""
