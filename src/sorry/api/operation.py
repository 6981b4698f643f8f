"""Declaring an operation.

    @operation("POST tables/{id}/moves", caller=PLAYER)
    async def play_move(visit: Visit, form: forms.Play) -> TableView:

The function's first parameter is a `visit` if it is about a table, a `device` if it is about the caller's own
players, or else a `Call`. The one named `form` is the request's body, and the others are parts of its path or
query. It returns its answer, or None.
"""

import inspect
import re
from collections.abc import Awaitable, Callable
from functools import cached_property, partial
from typing import Any, Literal, NamedTuple, TypeVar

from pydantic import TypeAdapter, create_model

from sorry.api.host import HostKind, Limit
from sorry.api.visit import Check, anyone
from sorry.table.callers import Caller
from sorry.table.model import Model

Function = TypeVar("Function", bound=Callable[..., Awaitable[object]])


class Role(NamedTuple):
    name: str
    check: Check


ANYONE = Role("anyone", anyone)
MEMBER = Role("a member", Caller.must_be_member)
PLAYER = Role("a player", Caller.must_be_seated)


def the_host(deed: Literal["start", "seat", "coach"]) -> Role:
    """The refusal names the deed."""
    return Role("the host", partial(Caller.must_be_host, deed=deed))


class Operation:
    """Its types are built when they are first needed, since a browser is slow to start."""

    def __init__(
        self,
        route: str,
        function: Callable[..., Any],
        caller: Role,
        limit: Limit | None,
        only: HostKind | None,
    ) -> None:
        self.method, self.path = route.split()
        self.function, self.caller, self.limit, self.only = function, caller, limit, only
        self.pattern = re.compile(re.sub(r"\{(\w+)\}", r"(?P<\1>[^/]+)", self.path))
        signature = inspect.signature(function)
        first, *others = signature.parameters.values()
        self.is_at_table = first.name == "visit"
        self.is_for_device = first.name == "device"
        self.takes_token = self.is_for_device or self.path.startswith(("tables", "invitations"))
        assert self.is_at_table or caller is ANYONE, "Only a visit has a caller to check."
        self.form: type[Model] | None = next(
            (each.annotation for each in others if each.name == "form"), None
        )
        self.answer: Any = signature.return_annotation
        self._parameters = [each for each in others if each.name != "form"]

    @cached_property
    def parameters(self) -> type[Model]:
        """Those of the path and the query."""
        fields: dict[str, Any] = {
            each.name: (each.annotation, ... if each.default is each.empty else each.default)
            for each in self._parameters
        }
        return create_model(self.function.__name__, __base__=Model, **fields)

    @cached_property
    def answer_type(self) -> TypeAdapter[Any]:
        return TypeAdapter(self.answer)


OPERATIONS: list[Operation] = []


def operation(
    route: str, *, caller: Role = ANYONE, limit: Limit | None = None, only: HostKind | None = None
) -> Callable[[Function], Function]:
    """`route` is the method, and the path after `api/`. `only` is for what one kind of host alone can do."""

    def declare(function: Function) -> Function:
        OPERATIONS.append(Operation(route, function, caller, limit, only))
        return function

    return declare
