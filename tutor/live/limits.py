"""How much a room takes, and how fast. docs/room.md states these limits."""

import time

MOST_PUPILS = 120
MOST_ROOMS = 20  # for one teacher
MOST_GAMES = 50  # of one pupil against the computer, in one activity
MOST_TABS = 4  # of one pupil; one more closes the oldest
MOST_STRANGERS = 300  # connections from one address that have not joined; likewise
LARGEST_MESSAGE = 4096  # bytes, from a pupil
LARGEST_COMMAND = 16 << 20  # bytes, from a teacher
MOST_WRONG_CODES = 8  # on one connection


class Allowance:
    """A burst at once, and then so many a second."""

    def __init__(self, burst: int, each_second: float) -> None:
        self._burst, self._rate = burst, each_second
        self._left, self._counted = float(burst), time.monotonic()

    @property
    def left(self) -> float:
        now = time.monotonic()
        self._left = min(self._burst, self._left + (now - self._counted) * self._rate)
        self._counted = now
        return self._left

    @property
    def is_full(self) -> bool:
        return self.left >= self._burst

    def spend(self) -> bool:
        """Whether there was anything left to spend."""
        allowed = self.left >= 1
        self._left -= allowed
        return allowed

    def charge(self, amount: float) -> None:
        """For what is known only afterwards, and so may leave a debt."""
        self._left = self.left - amount


def messages() -> Allowance:
    """For one connection."""
    return Allowance(60, 20)


def effort() -> Allowance:
    """Seconds of the server's work for one pupil's actions, during which all the others wait."""
    return Allowance(5, 0.1)


def joins() -> Allowance:
    """For one room."""
    return Allowance(MOST_PUPILS, 1)


def wrong_codes() -> Allowance:
    """For one address. Past it, codes from there wait their turn: none is refused."""
    return Allowance(60, 4)
