"""Under Pyodide: does a little of everything, to find what other packages import only when they are used."""

import base64
import json
import traceback
from collections import defaultdict
from typing import Any

from sorry.offline.host import Host
from sorry.players.ratings import ratings

_POSITION = (
    "rules=fire-ice,teams,points turn=red hand=1,2,7,10,sorry "
    "red=4,20,s3 blue=start,9,40 yellow=start,25,50 green=start,start,33"
)


class Rehearsal:
    def __init__(self) -> None:
        self._logs: dict[str, list[Any]] = defaultdict(list)
        self._host = Host(self._database, self._nothing, lambda *_: None)

    async def _nothing(self) -> None:
        pass

    async def _database(self, name: str, text: str) -> str:
        parts = json.loads(text)
        if name.startswith("add"):
            self._logs[parts[0]] += parts[2 if name == "addTable" else 1]
        if name == "summariesOf":
            return json.dumps({"value": [[each, None] for each in parts[0]]})
        return json.dumps({"value": self._logs[parts[0]] if name == "actionsOf" else []})

    async def ask(
        self,
        method: str,
        address: str,
        body: object = None,
        token: str = "",
        language: str = "",
        status: int = 200,
    ) -> str:
        text = body if isinstance(body, str) else json.dumps(body or {})
        answer = await self._host.answer(method, address, token, language, text)
        if int(answer[:3]) != status:
            raise RuntimeError(f"{method} {address} gave {answer}")
        return answer[3:]

    async def _play(self, bot: str, *questions: str) -> None:
        seats = {"red": "here", "blue": bot, "yellow": "gentle", "green": "tips"}
        ticket = json.loads(await self.ask("POST", "tables", {"seats": seats, "position": _POSITION}))
        table, token = f"tables/{ticket['id']}", ticket["token"]
        self._host.watch(1, ticket["id"], token, "")
        while (
            not (view := json.loads(await self.ask("GET", table, token=token)))["event_count"]
            or not view["moves"]
        ):
            if view["moves"]:
                await self.ask(
                    "POST", f"{table}/moves", {"move": view["moves"][0]["move"], "version": 1}, token
                )
            else:
                await self.ask("GET", f"{table}?after={view['version']}", token=token)
        for question in questions:
            await self.ask("GET", f"{table}/{question}", token=token)
        await self.ask("POST", "summaries", {"tables": [{"id": ticket["id"]}]})
        await self._host.catch_up(ticket["id"])

    async def without_numpy(self, languages: list[str]) -> None:
        await self._play("greedy", "record", "replay", "events", "takeback")
        ratings([(["somebody"], [["greedy"]])])
        for language in languages:
            await self.ask("GET", "rules?rules=clasic", language=language, status=422)
            await self.ask("GET", "rules?rules=fire%2Dice", language=language)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"):
            file = base64.b64encode("sorry record 2\né".encode(encoding)).decode()
            await self.ask("POST", "replays", {"file": file}, status=422)
            await self.ask("POST", "import", {"file": file}, status=422)
        await self.ask("POST", "tables", {"unknown": 1}, status=422)
        # A mistake of ours must be able to log its traceback.
        try:
            raise RuntimeError("Only a rehearsal.")
        except RuntimeError as error:
            traceback.format_exception(error)

    async def with_numpy(self) -> None:
        await self._play("expert", "hint", "odds", "review")
        await self.ask(
            "POST", "analysis", {"position": "red=start,4,20,s2 yellow=start,start,17,40 turn=red card=7"}
        )
