"""Lines of Last One as people say them, and as the tutor tells them, turned into notation."""

import re
from collections.abc import Sequence

from tutor.games.last_one.rules.cards import RANK_NAMES, RANKS, SUIT_NAMES, SUIT_SIGNS

_RANKS = {
    word.lower(): rank.lower()
    for rank, name in zip(RANKS[1:], RANK_NAMES[1:], strict=True)
    for word in (rank, name)
}
_SIGNS = {
    word: SUIT_SIGNS[suit]
    for suit, name in SUIT_NAMES.items()
    for word in (name, name[:-1], SUIT_SIGNS[suit])
}
_CARD_IN_WORDS = re.compile(rf"\b({'|'.join(_RANKS)}) (?:of )?({'|'.join(_SIGNS)})(?!\w)")
_REWRITES = [
    (re.compile(pattern), notation)
    for pattern, notation in (
        (r"[\"“”„'‘’!]", ""),
        (r"\b(?:calls?|calling|says?|saying) last one$", "last one"),
        (r"(?<=.) (?:names?|chooses?|choosing) ", " naming "),
        (r"^answers? (\S+) with (.+?)( last one)?$", r"play \2 on \1\3"),
        (r"^adds? nothing", "pass"),
        (r"^(?:adds?|answers? with) ", "play "),
        (r" (?:to|onto) ", " on "),
        (r"^makes? starting joker ", "name "),
        (r"^(\S+) starts pile$", r"start \1"),
    )
]
_ON_A_CARD = re.compile(r" on (\S+)(?: same (?:suit|rank))?")


def cards(words: Sequence[str]) -> list[str]:
    """The words with each card as one of them: "the four of hearts" becomes "4♥"."""
    text = _CARD_IN_WORDS.sub(lambda card: _RANKS[card[1]] + _SIGNS[card[2]], " ".join(words))
    return [word for word in text.split() if word not in ("the", "a", "an", "and")]


def notation(words: Sequence[str]) -> tuple[list[str], str | None]:
    """A line's words as a record has them, and any card that it says it is played on."""
    text = " ".join(cards(words))
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    beneath = _ON_A_CARD.search(text)
    return _ON_A_CARD.sub("", text, count=1).split(), beneath[1] if beneath else None
