"""The screens at a table: which seat each one shows, and what it may see and do."""

from collections.abc import Callable

from tutor.flows.table.cover import Cover
from tutor.flows.table.place import TablePlace
from tutor.flows.table.runner import Runner
from tutor.flows.table.turns import Next

ONLOOKER = -1  # a screen that is shown nobody's secrets, such as a projector


class Screens:
    """Screen n is seat n's, whoever plays it. With `one_screen`, all people share screen 0."""

    def __init__(
        self, runner: Runner, new_place: Callable[[int], TablePlace], *, one_screen: bool
    ) -> None:
        self._runner, self._new_place, self.one_screen = runner, new_place, one_screen
        self.places: dict[int, TablePlace] = {}  # made when somebody first looks
        self.cover = Cover(runner.playback.timeline, next(iter(runner.seating.people), 0))
        self.stamp = 0  # rises when all screens are asked something else

    @property
    def shared(self) -> bool:
        return self.one_screen and len(self._runner.seating.people) > 1

    def place(self, screen: int) -> TablePlace:
        if screen not in range(1 if self.one_screen else len(self._runner.game.players)):
            screen = ONLOOKER
        if screen not in self.places:
            self.places[screen] = self._new_place(screen)
        return self.places[screen]

    def of_seat(self, seat: int) -> TablePlace:
        return self.place(0 if self.one_screen else seat)

    def seat_at(self, place: TablePlace) -> int:
        return self.cover.seat if self.one_screen else max(place.screen, 0)

    def is_covered(self, place: TablePlace) -> bool:
        return place.screen == ONLOOKER or (self.shared and not self.cover.lifted)

    def is_in_charge(self, place: TablePlace) -> bool:
        """Whether what it does can affect nobody at another screen."""
        if self.one_screen:
            return place.screen == 0
        return self._runner.seating.people == [place.screen]

    def can_undo(self, place: TablePlace) -> bool:
        index = self._runner.last_choice()
        if index is None:
            return bool(self._runner.before_restart) and self.is_in_charge(place)
        return self.one_screen or self._runner.playback.timeline.lines[index].seat == place.screen

    def follow_the_turn(self) -> None:
        """One screen turns to whoever is asked, once the last person has seen what they drew."""
        turns, cover = self._runner.turns, self.cover
        if self.shared and turns.next is Next.ROUND:
            cover.drop()
        for seat in turns.asked if self.one_screen else ():
            if not (self.shared and cover.news(turns.view(cover.seat))):
                cover.turn_to(seat)
