"""Step 1 of the editor: laying out the cards."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import ipywidgets

from tutor.classroom.authoring.draft import ExerciseDraft
from tutor.classroom.authoring.layout import CardPlace, Layout, Setting
from tutor.course.exercises.answers import look_of
from tutor.course.exercises.playing import Run
from tutor.drawing import card_rows as drawn
from tutor.drawing import pieces
from tutor.drawing.html import message, refusal
from tutor.drawing.markup import Markup
from tutor.drawing.table import felt
from tutor.engine import catalogue
from tutor.engine.errors import TutorError
from tutor.ui.editor.binding import Binding, keeping
from tutor.ui.fields import Seating, field, form, offer
from tutor.ui.widgets import discard


class PositionStep:
    def __init__(self, binding: Binding, pick: Callable[[], None]) -> None:
        self._binding, screen = binding, binding.screen
        self._place = ""
        self._layouts: dict[str, Layout] = {}  # so that a slip on the Game list loses no cards
        self._seating: Seating | None = None
        self._settings: dict[str, Any] = {}
        self._game = field("Dropdown", "Game", options=catalogue.names())
        binding.on_edit(self._game, self._change_game)
        self._pick = screen.button("Take it from a game…", pick, "ct-push")
        self._you = field("Dropdown", "The learner is", options=[("whoever decides", "")])
        binding.on_edit(self._you, lambda: setattr(binding.draft, "you", self._you.value))
        self._open = binding.bind("all_open", field("Checkbox", "Show what the others hide"))
        self.drawn = screen.surface(self._clicked)
        self._top, self._bottom = form(), form()
        laying = ipywidgets.Box([self.drawn], _dom_classes=["ct-laying"])
        self.widgets = (self._top, laying, self._bottom)

    @property
    def _layout(self) -> Layout:
        return self._binding.draft.layout

    def _change_game(self) -> None:
        draft, game = self._binding.draft, self._game.value
        self._layouts[draft.layout.game] = draft.layout
        draft.layout = self._layouts.get(game) or ExerciseDraft.blank(game).layout
        draft.taken, draft.you, draft.rules, draft.accepted = "", "", [], []

    def _reseat(self) -> None:
        assert self._seating
        setup = self._seating.setup()
        self._binding.screen.say("")
        self._layout.seat(setup.players, setup.options)
        self._binding.draft.taken = ""

    def _set(self, key: str) -> None:
        self._layout.values[key] = self._settings[key].value
        self._binding.draft.taken = ""

    def _clicked(self, target: str) -> None:
        verb, _, rest = target.partition(":")
        known = {*self._layout.part.DECK, *(place.key for place in self._layout.places())}
        if not known.issuperset(rest.split(":")):
            return  # it was clicked just before the game or the players changed
        if verb == "place":
            self._place = rest
            self._paint()
            return
        if verb == "put":
            self._layout.put(rest, self._place)
            places = self._layout.places()
            if places[0].single and self._place == places[0].key and self._is_new():
                self._place = places[1].key
        elif verb == "remove":
            self._layout.remove(*rest.split(":"))
        self._binding.draft.taken = ""
        self._binding.changed()

    def _is_new(self) -> bool:
        return sum(map(len, self._layout.cards.values())) == 1

    def fill(self, *, typed_too: bool) -> None:
        layout, draft = self._layout, self._binding.draft
        self._game.value = layout.game
        if typed_too or not self._seating or self._seating.game != layout.game:
            self._seat_anew()
        settings = [self._setting(setting) for setting in layout.settings()]
        names = [("whoever decides", ""), *((name, name) for name in layout.players)]
        offer(self._you, keeping(names, draft.you), draft.you)
        self._bottom.children = (*settings, self._you, self._open)
        self._paint()

    def _seat_anew(self) -> None:
        layout, earlier = self._layout, self._seating
        self._seating = Seating(layout.game, layout.players, layout.options)
        self._seating.names.continuous_update = False
        for widget in self._seating.fields:
            self._binding.on_edit(widget, self._reseat)
        self._top.children = (self._game, *self._seating.fields, self._pick)
        for widget in earlier.fields if earlier else ():
            discard(widget)

    def _setting(self, setting: Setting) -> Any:
        if setting.key not in self._settings:
            kind = "Dropdown" if setting.choices else "IntText"
            widget = field(kind, setting.title, "" if setting.choices else "narrow")
            self._settings[setting.key] = widget
            self._binding.on_edit(widget, partial(self._set, setting.key))
        widget = self._settings[setting.key]
        widget.description = setting.title
        if setting.choices:
            offer(widget, setting.choices, self._layout.value(setting))
        else:
            widget.value = self._layout.value(setting)
        return widget

    def _paint(self) -> None:
        layout = self._layout
        places = layout.places()
        chosen = next((place for place in places if place.key == self._place), places[0])
        self._place = chosen.key
        rows = (_row(layout, place, chosen=place is chosen) for place in places)
        table = drawn.laid_out(rows, _deck(layout, chosen))
        self.drawn.paint(table=table, outcome=_preview(self._binding.draft))


def _button(layout: Layout, card: str, label: str, click: str) -> Markup:
    picture, spoken = layout.part.drawn(card)
    return pieces.card_button(picture, label.format(spoken), click)


def _row(layout: Layout, place: CardPlace, *, chosen: bool) -> Markup:
    cards = (
        _button(layout, card, "take back the {}", f"remove:{card}:{place.key}")
        for card in layout.at(place.key)
    )
    return drawn.place(place.title, f"place:{place.key}", cards, chosen=chosen)


def _deck(layout: Layout, chosen: CardPlace) -> Markup:
    def slot(card: str) -> Markup:
        if len(layout.holders(card)) < layout.part.DECK.count(card):
            return _button(layout, card, "{}", f"put:{card}")
        picture, spoken = layout.part.drawn(card)
        return pieces.card_button(drawn.dimmed(picture), f"{spoken}, laid already", f"put:{card}")

    advice = f"Click cards for “{chosen.title}”. A click on a card above takes it back."
    return drawn.deck(advice, (map(slot, row) for row in layout.part.ROWS))


def _preview(draft: ExerciseDraft) -> Markup:
    try:
        draft.position()
        posed = replace(draft.posed(), replies=())
        view = Run(posed).view()
    except TutorError as error:
        return refusal(error, "Not a possible position yet.")
    text = "This is what the learner sees."
    if draft.taken:
        text += " It comes from a game, whose earlier moves are kept until you change the cards."
    return message("The position is possible.", text, tone="good") + felt(view, look_of(posed))
