"""What is kept on the disk: the history of games, and gamestat.txt."""
