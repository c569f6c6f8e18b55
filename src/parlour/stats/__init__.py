"""What is kept of played games, and the figures and charts made from it."""
