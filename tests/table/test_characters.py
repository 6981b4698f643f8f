from tests.server.players import host, ok


def cast(view):
    return [(seat["name"], seat["face"]) for seat in view["seats"]]


def test_no_two_computer_players_at_a_table_look_alike(server):
    seats = {"red": "here", "blue": "greedy", "yellow": "greedy", "green": "greedy"}
    player = host(server, seats, names={"red": "Gizmo", "blue": "Robbie"}, faces={"red": "fox"})
    assert cast(player.view) == [("Gizmo", "fox"), ("Robbie", "gizmo"), ("Bolt", "bolt"), ("Turbo", "turbo")]
    assert cast(ok(player.request("PUT", "/seats/yellow", {"player": "tips"})))[2] == ("Radar", "radar")


def test_a_guest_brings_a_face_and_keeps_it_through_a_new_name(server):
    guest = host(server, {"red": "here", "yellow": "open"}).invite("Bo", face="owl")
    assert cast(ok(guest.request("PATCH", "/seats/yellow", {"name": "Bob"}))) == [
        ("Red", None),
        ("Bob", "owl"),
    ]
