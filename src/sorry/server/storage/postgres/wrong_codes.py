"""The limit on wrong invitation codes, counted over all processes."""

import math

from sqlalchemy import Connection, text

from sorry.server import limits
from sorry.server.storage.postgres.store import PostgresStore
from sorry.table.limits import too_many

# Each wrong code puts off the time at which all of an address's are forgiven.
_SPEND = text("""
    INSERT INTO guesses VALUES (:address, now() + make_interval(secs => :step))
    ON CONFLICT (address) DO UPDATE
    SET forgiven = greatest(guesses.forgiven, now()) + make_interval(secs => :step)
    RETURNING extract(epoch FROM forgiven - now())""")
_REFUND = text(
    "UPDATE guesses SET forgiven = forgiven - make_interval(secs => :step) WHERE address = :address"
)
_FORGET = text("""
    DELETE FROM guesses
    WHERE address IN (SELECT address FROM guesses WHERE forgiven < now() FOR UPDATE SKIP LOCKED)""")


class SharedWrongCodes(limits.WrongCodes):
    def __init__(self, store: PostgresStore) -> None:
        self._store = store
        burst, rate = limits.WRONG_CODES
        self._step, self._credit = 1 / rate, burst / rate

    async def spend(self, address: str) -> None:
        def write(connection: Connection) -> None:
            owed = float(connection.execute(_SPEND, {"address": address, "step": self._step}).scalar_one())
            if owed > self._credit + 0.001:  # Raising undoes it, so a refused try costs nothing.
                raise too_many("codes", math.ceil(owed - self._credit))
            connection.execute(_FORGET)

        await self._store.write(write)

    async def refund(self, address: str) -> None:
        await self._store.write(
            lambda connection: connection.execute(_REFUND, {"address": address, "step": self._step})
        )
