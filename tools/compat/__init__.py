"""Plays Parlour on the platforms that the tests do not cover."""
