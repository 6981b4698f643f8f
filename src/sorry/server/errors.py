from sorry import SorryError


class RefusedError(SorryError):
    """A request that will not be carried out, with its HTTP status and the reason in plain words."""

    def __init__(self, status: int, message: str, *, retry_after: int | None = None) -> None:
        super().__init__(message)
        self.status = status
        self.headers = {"Retry-After": str(retry_after)} if retry_after else {}

    def __reduce__(self) -> tuple[object, ...]:
        return RefusedError, (self.status, str(self))


def no_such_table() -> RefusedError:
    return RefusedError(404, "There is no such table. It may have been deleted; check the link.")
