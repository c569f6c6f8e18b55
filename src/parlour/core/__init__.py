"""What all games share: the contracts they meet, and the match that plays any of them."""
