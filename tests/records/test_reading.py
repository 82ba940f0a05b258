"""The record format: what it keeps, what it forgives, and what it refuses."""

import random
import re
import unicodedata
from pathlib import Path

import pytest

import tutor
from tests.positions import NAMES, random_play, record

FIXTURES = Path(__file__).parent.parent / "fixtures" / "records"
SAMPLES = {path.stem: path.read_text(encoding="utf-8") for path in sorted(FIXTURES.glob("*.game"))}
NO_THANKS, LAST_ONE = SAMPLES["no-thanks-1"], SAMPLES["last-one-1"]


def play_lines(text, change):
    """The text with `change` made to each line of play that has no annotation."""
    header, body = text.split("\n\n", 1)
    lines = [line if re.search("[#:]", line) else change(line) for line in body.splitlines()]
    return header + "\n\n" + "\n".join(lines)


@pytest.mark.parametrize("name", SAMPLES)
def test_format_1_opens_for_ever_and_keeps_every_annotation(name):
    assert tutor.dumps(tutor.loads(SAMPLES[name])) == SAMPLES[name]


def test_the_samples_stand_where_their_play_leads():
    assert tutor.loads(NO_THANKS).scores == {"Ann": -9, "Bo": -9, "Zoë": 33 - 11}
    game = tutor.loads(LAST_ONE)
    assert (game.to_move, game.view("You").hand_sizes) == ("You", (10, 1, 2))


def test_a_seed_gives_the_same_deal_for_ever():
    assert tutor.dumps(tutor.new_game("No Thanks!", NAMES[:3], seed=123655)).endswith("card 34\n")
    game = tutor.new_game("Last One", NAMES[:2], seed=7, hand_size=4)
    assert tutor.dumps(game).endswith(
        "Bo deals\nAnn holds 8C 9D 10H QS\nBo holds JC AD 3D 2H\nstart 7C\n"
    )


FORMS = {
    "byte-order mark": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 with no mark": lambda text: text.encode("utf-16-be"),
    "Windows-1252": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "CR": lambda text: text.replace("\n", "\r"),
    "no final line end": str.rstrip,
    "blank and indented": lambda text: "\n" + text.replace("\n", "\n\n\t "),
    "odd spaces": lambda text: text.replace(" ", " \u00a0\t"),
    "capitals": lambda text: play_lines(text, str.upper).replace("seed:", "SEED:"),
    "small letters": lambda text: play_lines(text, str.lower),
    "decomposed": lambda text: unicodedata.normalize("NFD", text),
    "game's name": lambda text: text.replace("No Thanks!", "no thanks").replace(
        "Last One", "last-one"
    ),
    "semicolons": lambda text: text.replace(", Bo,", "; Bo;"),
    "title line": lambda text: "Friday's game\n" + text,
    "title line with a colon": lambda text: "Game 3: revenge\n" + text,
    "suit signs": lambda text: text.replace("4H", "4♥").replace("10H", "T♥\ufe0f"),
    "suit words": lambda text: text.replace("naming D", "naming diamonds"),
    "commas": lambda text: text.replace("4H 9C KD", "4H, 9C,KD,"),
    "grammar": lambda text: text.replace("You pass", "You passes"),
    "no thanks": lambda text: text.replace("Ann passes", "Ann says no thanks"),
    "full stops": lambda text: play_lines(text, "{}.".format).replace("seed: 7", "seed: 7."),
    "stop after players": lambda text: re.sub("(players:.*)", r"\1.", text),
    "move numbers": lambda text: play_lines(text, "12. {}".format),
}


@pytest.mark.parametrize("form", FORMS)
@pytest.mark.parametrize("clean", [NO_THANKS, LAST_ONE], ids=["No Thanks!", "Last One"])
def test_typed_and_saved_forms_read_the_same(form, clean, tmp_path):
    content = FORMS[form](clean)
    path = tmp_path / "typed.game"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    assert tutor.dumps(tutor.load(path)) == clean


@pytest.mark.parametrize("game", ["No Thanks!", "Last One"])
@pytest.mark.parametrize(
    "players",
    [
        ["Ann", "Ann Marie", "Ann takes"],
        ["card", "start", "position"],
        ["1. Al", "Al", "Bo Jr."],
        ["ask", "Who?", "12"],
        ["李明", "İpek", "Ann plays"],
    ],
)
def test_awkward_names_round_trip(game, players):
    game = tutor.new_game(game, players, seed=3)
    assert tutor.loads(tutor.dumps(game)).players == players
    list(random_play(game, 1, 60))
    assert tutor.loads(tutor.dumps(game)).record == game.record


@pytest.mark.parametrize(
    ("old", "new", "words", "rule"),
    [
        ("Bo plays 5H", "Bo plays 7D", "a chain on the 4♥ needs the 5♥", "lo.chain"),
        ("Bo plays 5H", "Cy passes", "it is Bo's turn", "lo.chain"),
        ("Bo plays 5H", "Di passes", "the players are You, Bo and Cy", None),
        ("Bo plays 5H", "Bo plays 5X", "not a card", None),
        ("Bo plays 5H", "Bo plays 5H ???", "not a mark", None),
        ("Bo plays 5H", "Bo plays 5H )", "closes no variation", None),
        ("Bo plays 5H", "( Bo plays 5H", "never closed", None),
        ("Bo plays 5H", "title: late", "before the play", None),
        ("You draw 9S", "You draw QC", "in Cy's hand", "lo.deck"),
        ("You draw 9S", "You draw 9S 9D", "1 card here, not 2", "lo.draw"),
        ("You draw 6C 7S JD 2D KS", "You draw 6C", "5 cards here", "lo.penalty"),
        ("You draw 2C", "You play 4H", "must first draw 1 card", "lo.mistake"),
        ("Cy holds AS 3D 10H QC", "Cy holds AS 3D", "hand size is 4", "lo.deal"),
        ("start 8H", "start 8H !", "goes after a move", None),
        ("hand size: 4", "hand sise: 4", 'did you mean "hand size"', None),
        ("hand size: 4", "hand size: many", "whole number", None),
        ("hand size: 4", "tactical: yes", "has no option", None),
        ("hand size: 4", "seed: 8", "twice", None),
        ("format: 1", "format: 2", "upgrade", None),
        ("game: Last One", "game: Uno", "no game called", None),
        ("players: You, Bo, Cy", "players: You, you", "two players", None),
    ],
)
def test_an_error_has_the_line_its_text_the_cause_and_the_rule(old, new, words, rule):
    with pytest.raises(tutor.RecordError, match=words) as error:
        tutor.loads(LAST_ONE.replace(old, new))
    line = LAST_ONE.splitlines().index(old) + 1
    assert (error.value.line, error.value.rule) == (line, rule)
    assert str(error.value).startswith(f'line {line}: "{new}": ')


@pytest.mark.parametrize(
    ("game", "facts", "words"),
    [
        ("No Thanks!", "Ann owns 5; Bo owns 5; offer 9; Ann to move", "only one 5"),
        ("No Thanks!", "Ann has 34 counters; offer 9; Ann to move", "this game has 33"),
        ("No Thanks!", "Ann to move", "needs a card"),
        ("No Thanks!", "offer 9", "must end"),
        ("No Thanks!", "offer 9; offer 8; Ann to move", "says this already"),
        ("Last One", "Ann holds 2C; Bo holds 3C; pile 9H; Ann to move", "Cy's hand is empty"),
        ("Last One", "Ann holds 9H; pile 9H; Ann to move", "only one 9♥"),
        ("Last One", "Ann holds 2C; Bo holds 3C; Cy holds 4C; pile 9H; Ann to add", "to a three"),
    ],
)
def test_an_impossible_position_is_refused(game, facts, words):
    with pytest.raises(tutor.RecordError, match=words):
        tutor.loads(record(game, f"position; {facts}"))


def test_a_variation_under_a_turned_up_card_replaces_the_move_above():
    game = tutor.loads(record("No Thanks!", "card 9; Ann takes; card 8; ( Ann passes; Bo takes )"))
    assert [len(entry.variations) for entry in game.record.entries] == [0, 1, 0]
    game = tutor.loads(record("No Thanks!", "card 9; Ann takes; card 8; ( card 7 )"))
    assert [len(entry.variations) for entry in game.record.entries] == [0, 0, 1]


def test_limits_are_named():
    def nested(depth):
        return record("No Thanks!", "card 9; Ann takes" + "; ( Ann takes" * depth + ")" * depth)

    assert tutor.dumps(tutor.loads(nested(20))).count("(") == 20
    with pytest.raises(tutor.RecordError, match="limit is 20"):
        tutor.loads(nested(21))
    with pytest.raises(tutor.RecordError, match="5 MiB"):
        tutor.loads(NO_THANKS + "#" * 5 * 2**20)


def mutated(text, luck):
    lines = text.splitlines()
    words = [*text.split(), "(", ")", "#", ":", "ask:", "\0", "\ud800", "9" * 5000, "²", "-1", ""]
    for _ in range(luck.randint(1, 3)):
        at, other = luck.randrange(len(lines)), luck.randrange(len(lines))
        parts = lines[at].split(" ")
        parts[luck.randrange(len(parts))] = luck.choice(words)
        choices = [" ".join(parts), "", lines[other], lines[at][: luck.randrange(30)]]
        lines[at] = luck.choice([*choices, f"{lines[at]}\n( {lines[other]} )"])
    return "\n".join(lines)


@pytest.mark.parametrize("name", SAMPLES)
def test_a_mutated_record_is_a_game_or_a_record_error(name):
    luck, outcomes = random.Random(name), set()
    for _ in range(1500):
        try:
            text = tutor.dumps(tutor.loads(mutated(SAMPLES[name], luck)))
        except tutor.RecordError as error:
            outcomes.add("refused" if error.line >= 1 else "no line")
        else:
            outcomes.add("read" if tutor.dumps(tutor.loads(text)) == text else text)
    assert outcomes == {"read", "refused"}


def test_a_header_may_be_numbered_and_stopped_like_the_play():
    lines = record("Last One", "", title="Friday", hand_size=4, seats="person, casual, expert")
    typed = "".join(f"{n}. {line}.\n" for n, line in enumerate(lines.strip().split("\n"), 1))
    assert tutor.dumps(tutor.loads(typed)) == tutor.dumps(tutor.loads(lines))
    assert tutor.loads(record("Last One", "", title="Wait.")).record.title == "Wait."
    assert tutor.loads(record("No Thanks!", "1. ask: Well?; 2. card 9")).record.ask == "Well?"


def test_a_longer_word_is_a_key_of_its_own():
    assert tutor.loads(record("Last One", "", subtitle="Two")).record.header == {"subtitle": "Two"}


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        (record("Last One", "", 6, hand_size=9, limit=50), 4, "cannot have 9"),
        ("Friday\nat the club\n" + NO_THANKS, 2, 'above its "game" line'),
        ("format: 2\nnote: a\nnote: b", 1, "upgrade"),
        (record("No Thanks!", "card 9; Ann takes ask: Why?"), 5, "a line of its own"),
        (record("No Thanks!", "card 9; Ann takes; ( Ann passes # Wait. )"), 6, 'before any "#"'),
    ],
    ids=["option", "two titles", "newer format", "colon", "bracket in a comment"],
)
def test_an_error_points_at_the_real_cause(text, line, words):
    with pytest.raises(tutor.RecordError, match=words) as error:
        tutor.loads(text)
    assert error.value.line == line


def test_a_heap_of_accents_is_never_sorted_whole(monkeypatch):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata,
        "normalize",
        lambda form, text: lengths.append(len(text)) or normalize(form, text),
    )
    heap = "\u0301\u0316" * 2000
    assert len(tutor.loads(record("No Thanks!", f"# x{heap}")).record.introduction) == 4001
    for text in (record("No Thanks!", f"x{heap}"), f"game: Last One\nplayers: Al, x{heap}"):
        with pytest.raises(tutor.RecordError):
            tutor.loads(text)
    assert max(lengths) < 100


def test_a_long_game_shares_its_old_results_between_positions():
    def round_won_by(winner, loser):
        return (
            f"{winner} deals; {winner} holds 3C 3D 3H 5S; {loser} holds 2C 2D 2H 2S; start 3S; "
            + "".join(f"{winner} plays {card}; " for card in ("3C", "3D", "3H last one", "5S"))
        )

    lines = (round_won_by("Ann", "Bo") + round_won_by("Bo", "Ann")) * 101
    game = tutor.loads(record("Last One", lines, 2, hand_size=4, limit=9999))
    after = game.view("Ann")
    game.undo()
    assert after.results == ((0, 8), (8, 0)) * 101
    assert game.view("Ann").results == after.results[:-1]
    assert game.view("Ann").score_sheet[0] is after.score_sheet[0]
