"""Figures and plots made from what is stored."""
