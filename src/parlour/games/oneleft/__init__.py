"""One Left: peg solitaire."""
