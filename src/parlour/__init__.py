"""Letters, Wampus and One Left, with an exact coach."""
