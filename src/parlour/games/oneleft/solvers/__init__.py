"""The searches and the table that find how few pegs can be left."""
