import pytest

import tutor
from tests.positions import last_one, play
from tutor.games.last_one.odds import chance_of_answer
from tutor.games.last_one.rules.cards import Card

OTHERS = "Bo holds 6C 7C 9C; Cy holds 6S 7S 9S"


def hint(cards, rest="pile 9H"):
    return tutor.hint(last_one(f"Ann holds {cards}; {OTHERS}; {rest}; Ann to move").view("Ann"))


def texts(found):
    return {option.move: option.text for option in found.options}


@pytest.mark.parametrize(
    ("card", "words"),
    [
        ("KH", "Same suit as the 9♥. Then Bo goes next. Sheds 10 points, leaving 11."),
        ("9D", "Same rank"),
        ("AH", "reverses the direction, so Cy goes next"),
        ("2H", "Bo must draw 1 card and miss the turn, so Cy goes next"),
        ("3H", "add any one card"),
        ("4H", "Bo draws 4 cards"),
        ("JH", "Bo must miss the turn, so Cy goes next"),
    ],
)
def test_each_card_has_its_reason_effect_and_points(card, words):
    assert words in texts(hint(f"{card} 5D 6D"))[f"play {card}"]


def test_a_chain_says_who_draws_if_it_stops_or_goes_on():
    found = hint("5H JH KD", "pile 4H; Cy attacks Ann")
    answer = texts(found)["play 5H"]
    assert "Cy draws 5 cards" in answer
    assert "you defend against 6" in answer
    # Of 50 unseen cards 44 are in the stock, and the 6♥ and both jokers must all be there.
    assert f"{1 - 44 * 43 * 42 / (50 * 49 * 48):.0%}" in answer
    assert "If nobody answers, you draw 4 cards. If somebody does, Cy" in texts(found)["pass"]
    assert [note.title for note in found.notes] == ["Why not K♦?", "Why not J♥?"]


def test_a_jokers_choices_are_grouped_by_effect():
    found = hint("JOKER 5D 6D")
    assert len(found.options) == 20
    # Ace, two, three, four, eight, jack and an ordinary card; then drawing.
    assert len({option.group or option.move for option in found.options}) == 7 + 1


def test_the_odds_remember_a_misplay_and_a_reshuffle():
    game = last_one(f"Ann holds KD QD; {OTHERS}; pile 9H; stock empty; Bo to move")
    play(game, "misplay 6C")
    view = game.view("Ann")
    assert chance_of_answer(view, Card("6C")) == 1
    assert chance_of_answer(view, Card("7S")) == 1  # it was not among the cards reshuffled
    # 45 cards were reshuffled, both jokers among them, and Bo has drawn one.
    assert chance_of_answer(view, Card("5H")) == pytest.approx(3 / 45)


def test_an_answer_says_what_is_left_to_answer_with():
    found = texts(hint("5H JOKER KD", "pile 4H; Cy attacks Ann"))
    assert "against 6 cards, and can answer with your joker." in found["play 5H"]
    assert "against 6 cards. The chance" in found["play JOKER as 5H"]
    queen = texts(hint("QH JOKER KD", "pile JH; Cy attacks Ann"))["play QH"]
    assert "If somebody plays the K♥, you draw 10 cards at once." in queen


def test_an_eight_says_what_naming_does():
    text = texts(hint("8D 5D 6H"))["play 8D naming D"]
    assert "the suit that must follow, and Bo goes next" in text
    assert "0 clubs, 1 diamond, 1 heart and 0 spades" in text


def test_only_an_eight_names_a_suit():
    game = last_one("Ann holds 5D KH 6H; Bo holds 6C; Cy holds 6S 7S 8S; pile 9H; Cy to move")
    play(game, "play 8S naming D")
    assert texts(tutor.hint(game.view("Ann")))["play 5D"] == (
        "It has the named suit, diamonds. Then Bo goes next. Sheds 5 points, leaving 16."
    )


def test_a_pass_counts_only_the_hands_that_may_still_answer():
    # Cy attacks, so only Bo's 3 cards, of 50 unseen, can hold the 5♥ or one of the jokers.
    text = texts(hint("2D JH KD", "pile 4H; Cy attacks Ann"))["pass"]
    chance = 1 - 47 * 46 * 45 / (50 * 49 * 48)
    assert f"The chance that Bo holds the 5♥ or a joker is {chance:.0%}." in text


def test_a_card_shown_by_the_aggressor_answers_nothing():
    game = last_one("Ann holds 2D KD; Bo holds 6C; Cy holds 4S 5S 9C; pile 4H; Cy to move")
    play(game, "misplay 5S", "play 4S")
    chance = tutor.hint(game.view("Ann")).options[-1].facts.attack.answer.chance
    assert chance == pytest.approx(2 / 49)  # Bo's one card would have to be a joker.


def test_another_seat_called_you_is_not_spoken_to():
    game = tutor.loads(
        "game: Last One\nplayers: Ann, You\n"
        "position\nAnn holds 4H 5D 6D\nYou hold 6C\npile 9H\nAnn to move"
    )
    assert '"You" draws 4 cards' in texts(tutor.hint(game.view("Ann")))["play 4H"]
