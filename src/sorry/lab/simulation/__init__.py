"""Playing many games: simulations, tournaments, studies and rollouts."""
