import re

import pytest
import schemathesis
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis import checks

from sorry import Rules
from tests.server.players import host, http, ok, pair
from tests.serving import ROOT, Server

CHECKS = [
    checks.not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_schema_conformance,
]


def test_schemathesis_finds_no_server_error_and_no_undocumented_answer(tmp_path):
    """Half the requests go to a real table with its host's token, so that they get past the door."""
    with Server(
        tmp_path,
        seed=0,
        tune={"api.operations.play.POLL_SECONDS": 0, "server.limits.WRONG_CODES": [10**6, 1]},
    ) as server:
        schema = schemathesis.openapi.from_dict(ok(http.get(f"{server.url}/api/openapi.json")))
        operations = [result.ok() for result in schema.get_all_operations()]
        assert len(operations) > 20
        for operation in operations:
            fuzz(server, operation)
    assert "Traceback" not in server.log


def fuzz(server, operation):
    player, _ = pair(server)
    real = {"id": player.table, "colour": "yellow", "code": player.view["code"]}
    cases = st.one_of([operation.as_strategy(generation_mode=mode) for mode in schemathesis.GenerationMode])

    @settings(
        max_examples=12,
        derandomize=True,
        database=None,
        deadline=None,
        phases=[Phase.generate],
        suppress_health_check=list(HealthCheck),
    )
    @given(cases, st.booleans())
    def check(case, seated):
        headers = {}
        if seated:
            case.path_parameters = {
                name: real.get(name, value) for name, value in (case.path_parameters or {}).items()
            }
            headers = {"Authorization": f"Bearer {player.token}"}
        case.call_and_validate(base_url=server.url, headers=headers, checks=CHECKS)

    check()


def test_the_manual_names_every_route(server):
    manual = (ROOT / "docs" / "http-api.md").read_text(encoding="utf-8")
    paths = ok(http.get(f"{server.url}/api/openapi.json"))["paths"]
    routes = {f"{method.upper()} {path}" for path, methods in paths.items() for method in methods}
    assert routes == set(re.findall(r"`([A-Z]+ /api/[^`?]*)", manual))


@pytest.mark.parametrize(
    "text", [r'"\ud800"', r'"\u0000"', "1e999", "9" * 5000, "[" * 100_000, "NaN"], ids=lambda text: text[:8]
)
def test_json_that_python_reads_oddly_is_refused_plainly(server, text):
    player = host(server)
    bodies = {
        "/api/tables": '{"seats": {"red": "here", "blue": @}, "names": {"red": @}}',
        "/api/replays": '{"record": @}',
        "/api/summaries": '{"tables": [{"id": @}], @: 1}',
        f"/api/tables/{player.table}/moves": '{"move": @, "version": 1}',
    }
    headers = {"Content-Type": "application/json", "Authorization": f"Bearer {player.token}"}
    for path, body in bodies.items():
        answer = http.post(server.url + path, content=body.replace("@", text), headers=headers)
        assert answer.status_code in (400, 422)
        assert answer.json()["error"]


def test_a_rules_text_is_spelled_out_and_every_choice_offered_can_be_made(server):
    def explain(rules):
        return ok(http.get(f"{server.url}/api/rules", params={"rules": rules}))

    classic, newer = explain("classic"), explain("Fire-Ice, teams")
    assert [len(seats) for seats in classic["seatings"]] == [2, 3, 4]
    assert (newer["rules"], len(newer["seatings"]), newer["youngest_begins"]) == ("fire-ice,teams", 1, True)
    assert classic["cards"][1] == {
        "card": "2",
        "copies": 4,
        "text": "Start a pawn, or move a pawn forward 2. Then draw again.",
    }
    assert newer["cards"][-1]["text"].endswith("or move a pawn forward 4.")
    for choice in classic["choices"]:
        for value in choice["values"]:
            assert getattr(Rules.parse(f"classic,{value['word']}"), choice["name"]) == value["value"]


def test_a_qr_code_is_an_image(server):
    answer = ok(http.post(f"{server.url}/api/qr", json={"text": "http://192.168.1.20:8765/#/join/BCDFGH"}))
    assert answer["image"].startswith("data:image/svg+xml")
