"""Helpers for developing Parlour; they are no part of the package."""
