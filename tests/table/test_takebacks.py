from tests.server.players import host, ok, pair, refusal

A_CHOICE = "red=start,start,5,20 yellow=start,start,34,40 turn=red card=3"


def ask(player):
    return player.post("/takeback", version=player.view["version"])


def answer(player, agree):
    return player.post("/takeback/answer", id=player.view["takeback"]["id"], agree=agree)


def cards_drawn(events):
    return [event["card"] for event in events if event["kind"] == "draw"]


def until_my_turn(player, view):
    while not view["moves"]:
        view = ok(player.get(f"?after={view['version']}"))
    return view


def test_against_bots_it_is_free_undoes_their_replies_and_keeps_the_deck(server):
    player = host(server, position=A_CHOICE)
    before = player.view
    assert not before["you"]["can_take_back"]
    assert "no move" in refusal(ask(player), 409)
    until_my_turn(player, player.play("3 5-8"))
    first = player.play("draw")
    assert first["you"]["can_take_back"]

    after = ok(ask(player))
    assert [after[key] for key in ("position", "moves", "pile")] == [
        before[key] for key in ("position", "moves", "pile")
    ]
    assert (after["events"][-1]["kind"], after["events"][-1]["board"]) == ("takeback", before["board"])
    assert player.view["version"] == after["version"]
    assert f"take back {first['event_count']}" in player.get("/record").text

    until_my_turn(player, player.play("3 20-23"))
    player.play("draw")
    again = ok(player.get(f"/events?after={after['event_count']}"))["events"]
    assert cards_drawn(again) == cards_drawn(first["events"])
    assert [event["n"] for event in ok(player.get("/events"))["events"]] == list(range(1, again[-1]["n"] + 1))


def test_it_skips_forced_moves_to_reach_the_last_real_choice(server):
    player = host(server, position="rules=pawns:2 red=4,s5 yellow=start,start turn=red card=10")
    before = player.view["position"]
    view = until_my_turn(player, player.play("10 4-14"))
    forced = 0
    while len(view["moves"]) == 1 and forced < 4:
        view, forced = until_my_turn(player, player.play(view=view)), forced + 1
    assert forced > 1
    assert ok(ask(player))["position"] == before


def three_people(server):
    seats = {"red": "here", "blue": "open", "yellow": "open", "green": "greedy"}
    red = host(
        server, seats, position=f"{A_CHOICE} blue=start,start,start,start green=start,start,start,start"
    )
    blue, yellow = red.invite(), red.invite()
    ok(red.post("/start"))
    return red, blue, yellow


def test_among_people_it_needs_everyones_consent(server):
    red, blue, yellow = three_people(server)
    before = red.view["position"]
    red.play("3 5-8")
    assert ok(ask(red))["takeback"]["waiting"] == ["blue", "yellow"]
    assert "asked already" in refusal(ask(red), 409)
    assert ok(answer(red, True))["takeback"]["waiting"] == ["blue", "yellow"]
    refusal(answer(red.spectator, True), 401)

    blue.play("draw")  # A page that draws by itself must not answer for its player.
    assert ok(answer(blue, True))["takeback"]["waiting"] == ["yellow"]
    view = ok(answer(yellow, True))
    assert (view["takeback"], view["position"]) == (None, before)


def test_a_yes_covers_only_what_was_shown(server):
    red, blue, yellow = three_people(server)
    red.play("3 5-8")
    shown = ok(ask(red))["takeback"]
    ok(answer(blue, True))
    blue.play("draw")
    grown = blue.play()["takeback"]
    assert (shown["turns"], grown["turns"], grown["waiting"]) == (1, 2, ["blue", "yellow"])
    assert "undoes more" in refusal(yellow.post("/takeback/answer", id=shown["id"], agree=True), 409)
    assert ok(answer(yellow, True))["takeback"]["agreed"] == ["red", "yellow"]
    assert ok(yellow.post("/takeback/answer", id=shown["id"], agree=False))["takeback"] is None


def test_nobody_inherits_a_yes_with_a_seat(server):
    red, blue, _ = three_people(server)
    red.play("3 5-8")
    ok(ask(red))
    ok(answer(blue, True))
    assert ok(red.request("PUT", "/seats/blue", {"player": "here"}))["takeback"] is None


def test_one_refusal_ends_it(server):
    red, yellow = pair(server, position=A_CHOICE)
    moved = red.play("3 5-8")["position"]
    request = ok(ask(red))["takeback"]
    view = ok(answer(yellow, False))
    assert (view["takeback"], view["position"]) == (None, moved)
    assert view["notice"]["text"] == "Bo declined the take-back."

    ok(ask(red))
    assert "settled" in refusal(yellow.post("/takeback/answer", id=request["id"], agree=True), 409)
    assert ok(answer(red, False))["notice"]["text"] == "Ann withdrew the take-back."


def test_people_at_one_screen_are_asked_too(server):
    screen = host(server, {"red": "here", "yellow": "here"}, position=A_CHOICE)
    screen.play("3 5-8")
    assert ok(ask(screen))["takeback"]["waiting"] == ["yellow"]
    assert ok(answer(screen, True))["board"]["card"] == "3"


def test_a_request_and_its_outcome_survive_a_restart(server):
    red, yellow = pair(server, position=A_CHOICE)
    red.play("3 5-8")
    request = ok(ask(red))["takeback"]
    server.restart()
    assert yellow.view["takeback"] == request
    assert ok(answer(yellow, True))["board"]["card"] == "3"


def test_a_finished_game_stays_finished_because_its_secret_is_out(server):
    player = host(server, position="red=s5,home,home,home yellow=start,start,start,start turn=red card=1")
    assert not player.play("1 s5-home")["you"]["can_take_back"]
    assert "over" in refusal(ask(player), 409)


def test_two_who_ask_at_once_make_one_request_and_a_retry_undoes_nothing_more(server):
    red, yellow = pair(server, position=A_CHOICE)
    first = red.play("3 5-8")["latest_turn"]
    yellow.play("draw")
    second = yellow.play()["latest_turn"]
    version = red.view["version"]
    assert ok(yellow.post("/takeback", event=second))["takeback"]["colour"] == "yellow"
    assert ok(red.post("/takeback", version=version))["takeback"]["event"] == first
    assert ok(yellow.post("/takeback", event=second))["takeback"]["waiting"] == ["yellow"]
    after = ok(answer(yellow, True))
    assert ok(red.post("/takeback", event=first))["version"] == after["version"]
    assert "version" in refusal(red.post("/takeback", version=version), 409)


def test_nobody_takes_back_anothers_turn(server):
    red, yellow = pair(server, position=A_CHOICE)
    event = red.play("3 5-8")["latest_turn"]
    assert "yourself" in refusal(yellow.post("/takeback", event=event), 409)


def test_a_persons_turn_is_not_undone_while_their_seat_is_lent(server):
    red, yellow = pair(server, position=A_CHOICE)
    event = red.play("3 5-8")["latest_turn"]
    while yellow.view["moves"]:
        yellow.play()
    ok(yellow.post("/seats/yellow/loan"))
    assert "Bo's turn" in refusal(red.post("/takeback", event=event), 409)
    ok(yellow.request("DELETE", "/seats/yellow/loan"))
    assert ok(red.post("/takeback", event=event))["takeback"]["waiting"] == ["yellow"]
    assert ok(red.request("PUT", "/seats/yellow", {"player": "here"}))["takeback"] is None


def test_at_a_shared_screen_it_is_the_asker_who_withdraws(server):
    position = A_CHOICE.replace("turn=red", "blue=start,start,18,25 turn=blue")
    screen = host(server, {"red": "here", "blue": "here", "yellow": "open"}, position=position)
    screen.invite("Cy")
    ok(screen.post("/start"))
    ok(screen.post("/takeback", event=screen.play("3 25-28")["latest_turn"]))
    ok(answer(screen, True))
    assert ok(answer(screen, False))["notice"]["text"] == "Blue withdrew the take-back."
