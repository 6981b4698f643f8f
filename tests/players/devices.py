"""Devices and their lasting players, as the HTTP API sees them."""

import secrets

from tests.server.players import Player, http, ok

# One pawn each, so that a game from the deal is soon over.
SHORT = "pawns:1,start:any,exact:no"


class Device:
    def __init__(self, server, agent="test"):
        self.server, self.agent = server, agent
        self.token = f"device.{secrets.token_hex(16)}"

    def request(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.token}", "User-Agent": self.agent}
        return http.request(method, f"{self.server.url}/api/{path}", json=body or None, headers=headers)

    def ask(self, method, path, **body):
        return ok(self.request(method, path, **body))

    @property
    def ids(self):
        """Of its players, by name."""
        return {player["name"]: player["id"] for player in self.ask("GET", "players")["players"]}

    @property
    def tables(self):
        return self.ask("GET", "players/tables")["tables"]

    def at(self, table):
        return Player(self.server, table, self.token)

    def host(self, seats, **form):
        """`seats` has a name, `open` or a bot for each colour."""
        names = {colour: name for colour, name in seats.items() if name == "" or name.istitle()}
        form = {"rules": SHORT, "seats": seats | dict.fromkeys(names, "here"), "names": names} | form
        ticket = self.ask("POST", "tables", **form)
        return Player(self.server, ticket["id"], ticket["token"])

    def join(self, host, name):
        ticket = self.ask("POST", f"invitations/{host.view['code']}", name=name)
        return Player(self.server, ticket["id"], ticket["token"])

    def linked(self, name, agent="test"):
        """A new device that has this player too."""
        player, other = self.ids[name], Device(self.server, agent)
        other.ask("POST", f"players/{player}/devices", key=self.ask("POST", f"players/{player}/links")["key"])
        return other

    def league(self, name):
        return self.ask("GET", f"players/{self.ids[name]}/league")

    def standings(self, name):
        """Of those who have played, by name."""
        league = self.league(name)
        return {league["players"][row["id"]]["name"]: row for row in league["standings"] if row["games"]}


def play_out(*players):
    """Gives the first one's last view."""
    while (view := players[0].view)["status"] == "playing":
        for player in players:
            while (own := player.view)["moves"]:
                player.play(view=own)
    return view
