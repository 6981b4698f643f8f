"""`expert`: a value network trained by self-play, with lookahead over the cards not yet seen."""
