"""Lessons, practice and the next step, for any game that has a teacher."""
