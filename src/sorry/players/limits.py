"""How much is kept for one player or one device. docs/hosting.md states these figures."""

PLAYERS_PER_DEVICE = 20
DEVICES_PER_PLAYER = 10
LINK_SECONDS = 86_400
LEAGUE_PEOPLE = 40
LEAGUE_GAMES = 10_000
PLAY_GAMES = 2000
PLAY_BYTES = 8_000_000
