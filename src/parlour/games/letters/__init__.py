"""Letters: slide the tiles into order around an asterisk."""
