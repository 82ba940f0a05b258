"""Records as people type them, and stored records, which must keep their meaning."""

import pytest

import tutor
from tests.positions import NAMES, random_play, record
from tests.records.samples import CHAIN
from tutor.cli import main
from tutor.engine.game import timeline_of

CLEAN = record("No Thanks!", "card 31; Ann passes; Bo takes")


def typed(lines, **header):
    return record("No Thanks!", lines, **header)


def same(text, clean=CLEAN):
    return tutor.dumps(tutor.loads(text)) == tutor.dumps(tutor.loads(clean))


@pytest.mark.parametrize(
    "players", ["Ann, Bo and Cy", "Ann, Bo, and Cy.", "Ann AND Bo and Cy", "Ann; Bo & Cy"]
)
@pytest.mark.parametrize("game", ["No Thanks!", "Last One"])
def test_and_parts_the_last_players(game, players):
    assert tutor.loads(f"game: {game}\nplayers: {players}").players == ["Ann", "Bo", "Cy"]


@pytest.mark.parametrize(
    "rest", ["format: 1", "Bo and Cy deals", "- Bo and Cy: deals", "seats: person, casual"]
)
def test_and_stays_in_a_name_that_is_stored_or_that_the_play_needs(rest):
    game = tutor.loads(f"game: Last One\nplayers: Ann, Bo and Cy\n{rest}")
    assert game.players == ["Ann", "Bo and Cy"]


@pytest.mark.parametrize(
    "lines",
    [
        "card: 31; Ann: passes; Bo: takes",
        "card 31; Ann: passes; Bo takes: the 31",
        "card 31; Ann refuses; Bo takes the 31",
        "Ann turns up the 31; Ann puts a counter on the 31; Bo takes the 31 and 1 counter.",
        "card 31; Ann says “No thanks!”; Bo takes it",
        "- card 31; • Ann passes; * Bo takes",
        "1) card 31; 2) Ann passes; 3) Bo takes",
    ],
)
def test_play_in_other_words_is_the_same_play(lines):
    assert same(typed(lines))


@pytest.mark.parametrize(
    "text",
    [
        f"```\n{CLEAN}```",
        f"~~~text\n{CLEAN}~~~\n",
        "```\n" + CLEAN.replace("seed", "format: 1\nseed") + "```",
        "".join(f"- {line}\n" for line in CLEAN.splitlines()),
        "".join(f"> {line}\n" for line in CLEAN.splitlines()),
    ],
)
def test_markdown_changes_nothing(text):
    assert same(text)


def test_prose_around_a_fence_is_kept_as_comments_but_play_there_is_an_error():
    found = tutor.loads(f"Look at this:\nour game\n```\n{CLEAN}```\nWas Bo right?").record
    assert found.introduction == "Look at this:\nour game"
    assert found.entries[2].comment == "Was Bo right?"
    with pytest.raises(tutor.RecordError, match="outside the fence"):
        tutor.loads(f"```\n{CLEAN}```\ncard 5")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("Ann plays 4H", "Ann plays the 4♥"),
        ("Ann plays 4H", "Ann plays four of hearts"),
        ("Ann plays 4H", "Ann: plays the 4 of Hearts on the nine of hearts"),
        ("Bo plays 5H", "Bo answers the 4♥ with the 5♥"),
        ("JOKER as 5H", "a joker as the five of hearts"),
        ("8C naming D", "the eight of clubs and names diamonds"),
        ("AS 3D 10H QC", "the ace of spades, the 3♦, ten of hearts and a queen of clubs"),
        ("Cy deals", "Cy: deals"),
        ("draws 9S", "draws the 9♠"),
    ],
)
def test_last_one_in_other_words(old, new):
    assert old in CHAIN
    assert same(CHAIN.replace(old, new), CHAIN)


@pytest.mark.parametrize("game", ["No Thanks!", "Last One"])
def test_the_tutors_own_sentence_for_a_move_reads_as_that_move(game):
    played, read = tutor.new_game(game, NAMES[:3], seed=3), 0
    for events in random_play(played, 3, 300):
        timeline = timeline_of(played)
        index = timeline.last_decision()
        line, said = timeline.lines[index], events[0].text
        if line.cards or "naming" in line.move or "last one" in line.move or ", " in said:
            continue  # its sentence keeps a card secret, or goes on in the next
        words = said.lower().replace(":", "").split()[1:]
        assert timeline.rules.read_line(timeline.moment(index).state, line.seat, words) == line
        read += 1
    assert read > 40


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (typed("card 31; Ann takes the 13"), "the card on offer is the 31, not the 13"),
        (typed("card 31; Ann refuses the 13"), "is the 31, not the 13"),
        (typed("card 31; Ann takes the 31 and 2 counters"), "0 counters on it, not 2"),
        (typed("Bo turns up the 31"), "Ann must first turn up"),
        (typed("card: 31; Ann: passes; Bo: taks"), "not a move"),
        (typed("card: 31; Bo: takes"), "Ann's turn"),
        (typed("card: 13; Ann: passes; Ann: passes"), "Bo's turn"),
        (CHAIN.replace("Ann plays 4H", "Ann plays the four of clubs"), "not hold the 4♣"),
        (CHAIN.replace("Ann plays 4H", "Ann plays 4H on the 9♠"), "is the 9♥, not the 9♠"),
    ],
)
def test_what_is_named_and_wrong_is_an_error(text, words):
    with pytest.raises(tutor.RecordError, match=words):
        tutor.loads(text)


def test_a_position_may_have_colons_and_cards_in_words():
    clean = "position; Ann holds 4H AS; Bo holds 2C; pile JOKER as 5D; Ann to move"
    loose = (
        "position:; Ann: holds the four of hearts and A♠; Bo holds 2C; "
        "pile: a joker as the five of diamonds; Ann: to move"
    )
    assert same(record("Last One", loose, 2), record("Last One", clean, 2))


@pytest.mark.filterwarnings("ignore:line")
def test_lines_with_colons_stay_in_the_header_where_they_always_were():
    stored = tutor.loads(typed("card: 31; Ann: passes", format=1)).record
    assert stored.header == {"card": "31", "ann": "passes"}
    assert "leave out the colon" in stored.warnings[0]
    notes = tutor.loads(typed("card: 7; Ann: aged 12; card 31; Ann takes")).record
    assert notes.header == {"card": "7", "ann": "aged 12"}
    assert tutor.loads(typed("Ann: aged 12")).record.header == {"ann": "aged 12"}


@pytest.mark.parametrize("game", ["No Thanks!", "Last One"])
@pytest.mark.parametrize(
    ("line", "likely"),
    [
        ("score limit: 50", "limit"),
        ("hand: 4", "hand size"),
        ("cards dealt: 4", "hand size"),
        ("deal: 7", "seed"),
        ("variant: tactical", "tactical"),
    ],
)
def test_a_likely_setting_is_kept_as_text_with_a_warning(game, line, likely):
    with pytest.warns(UserWarning, match=f'line 4: "{line}".*did you mean "{likely}"'):
        found = tutor.loads(record(game, line)).record
    assert found.header == dict([line.split(": ")])
    assert found.setup == tutor.loads(record(game, "")).record.setup


def test_other_header_lines_get_no_warning():
    lines = "place: Room 4; deal: a hard one; round: 2; keywords: hand, limit; event: 3rd cup"
    assert tutor.loads(record("Last One", lines)).record.warnings == ()


def test_the_command_line_and_the_viewer_pass_a_warning_on(tmp_path, capsys):
    path = tmp_path / "typed.game"
    path.write_text(record("Last One", "hand: 4"), encoding="utf-8")
    assert main(["check", str(path)]) == 0
    assert 'WARNING. line 4: "hand: 4"' in capsys.readouterr().out
    assert "did you mean" in str(tutor.replay(path).notice.regions)


def test_a_comment_that_opens_a_variation_stays_in_it():
    lines = "card 31; Ann passes; Bo takes  # dear; ( # better is; Bo passes )  # by far"
    game = tutor.loads(typed(lines))
    for each in (game, tutor.loads(tutor.dumps(game))):
        takes = each.record.entries[2]
        assert (takes.comment, takes.variations[0][0].comment) == ("dear", "better is\nby far")
    stored = tutor.loads(typed(lines, format=1)).record.entries[2]
    assert (stored.comment, stored.variations[0][0].comment) == ("dear\nbetter is", "by far")


def test_a_curled_apostrophe_names_the_same_player_unless_it_is_anothers():
    head = "game: No Thanks!\nplayers: {}\ncard 31\n"
    game = tutor.loads(head.format("O'Neil, D’Arcy, Cy") + "O’Neil passes\nD'Arcy passes")
    assert (game.to_move, game.view("O’Neil").seat) == ("Cy", 0)
    both = head.format("O'Neil, O’Neil, Cy")
    assert tutor.loads(both + "O'Neil passes\nO’Neil passes").to_move == "Cy"
    with pytest.raises(tutor.RecordError, match="turn to decide"):
        tutor.loads(both + "O’Neil passes")


def test_a_name_that_starts_like_a_bullet_is_still_a_name():
    game = tutor.loads("game: No Thanks!\nplayers: - Al, Bo, Cy\ncard 31\n- Al passes")
    assert game.to_move == "Bo"
