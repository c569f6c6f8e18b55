"""Wampus: find the way out of a twenty-chamber cave."""
