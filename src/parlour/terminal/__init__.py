"""The commands, and playing at a prompt."""
