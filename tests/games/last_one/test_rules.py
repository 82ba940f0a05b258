"""A case for each rule of Last One, with the expected values worked out from its text."""

import pytest

import tutor
from tests.positions import NAMES, cited, hand, last_one, play, record, sizes
from tutor.games.last_one.rules.cards import PLAIN_CARDS
from tutor.games.last_one.rules.events import DrewPenalty

OTHERS = "Bo holds 6C 7C 9C; Cy holds 6S 7S 9S"
DEAL = "Cy deals; Ann holds 5C 6C 7C 9C; Bo holds 5D 6D 7D 9D; Cy holds 5S 6S 7S 9S"


def turn(cards, pile="9H", **header):
    return last_one(f"Ann holds {cards}; {OTHERS}; pile {pile}; Ann to move", **header)


def dealt(start):
    return tutor.loads(record("Last One", f"{DEAL}; start {start}", hand_size=4))


def refusal(game, move):
    before = tutor.dumps(game)
    with pytest.raises(tutor.IllegalMove) as error:
        game.play(move)
    assert tutor.dumps(game) == before
    return error.value.rule


@pytest.mark.parametrize(("players", "size"), [(2, 4), (3, 8), (5, 9), (6, 8), (4, 6)])
def test_deck_and_deal(players, size):
    game = tutor.new_game("Last One", NAMES[:players], seed=1, hand_size=size)
    lines = tutor.dumps(game).splitlines()
    assert [len(line.split()) - 2 for line in lines if " holds " in line] == [size] * players
    view = game.view("Ann")
    assert sum(view.hand_sizes) + view.stock_size + len(view.pile) == 54


def test_dealer_is_random_at_first():
    dealers = {tutor.new_game("Last One", NAMES[:3], seed=n).view("Ann").dealer for n in range(20)}
    assert dealers == {0, 1, 2}


def test_dealer_passes_left_past_a_player_who_is_out_and_the_round_starts_afresh():
    game = last_one(
        "Ann dealt; Bo has 100 points; Ann holds 9D; Cy holds 6S; Di holds 7S; pile 8C naming D;"
        "direction anticlockwise; Ann to move; Ann plays 9D; Cy deals; Ann holds 5C 6C 7C 9C;"
        "Cy holds 5S 6S 7S 9S; Di holds 5D 6D 7D 9D; start KH",
        players=4,
        hand_size=4,
    )
    view = game.view("Ann")
    assert (view.direction, view.suit, view.stock_size, game.to_move) == (1, None, 54 - 13, "Di")


@pytest.mark.parametrize(
    ("start", "mover", "moves", "held"),
    [
        ("9H", "Ann", ["play 9C", "draw"], (4, 4, 4)),
        ("AH", "Bo", ["draw"], (4, 4, 4)),
        ("2H", "Bo", ["draw"], (5, 4, 4)),
        ("3H", "Cy", ["play 5S", "play 6S", "play 7S", "play 9S", "pass"], (4, 4, 4)),
        ("4C", "Ann", ["play 5C", "pass"], (4, 4, 4)),
        ("8H", "Cy", ["name C", "name D", "name H", "name S"], (4, 4, 4)),
        ("JH", "Bo", ["draw"], (4, 4, 4)),
    ],
)
def test_start_counts_as_the_dealers_play(start, mover, moves, held):
    game = dealt(start)
    assert (game.to_move, game.legal_moves(), sizes(game)) == (mover, moves, held)


def test_start_with_a_joker_lets_the_dealer_name_any_card_with_its_effect():
    game = dealt("JOKER")
    assert len(game.legal_moves()) == 52
    assert refusal(game, "name S") == refusal(game, "draw") == "lo.start"
    game.play("name JD")
    assert game.to_move == "Bo"
    game.undo()
    game.play("name 8C")
    assert (game.to_move, game.view("Ann").suit) == ("Ann", "C")


def test_match_by_suit_or_rank():
    game = turn("KH 9D 5D")
    assert sorted(game.legal_moves()) == ["draw", "play 9D", "play KH"]
    assert refusal(game, "play 5D") == refusal(game, "play QH") == "lo.match"
    assert cited(game.play("play KH")) == ["lo.match"]
    assert game.to_move == "Bo"


def test_draw_is_always_allowed_and_ends_the_turn():
    game = turn("KH 9D 5D")
    assert refusal(game, "pass") == "lo.draw"
    assert [event.text for event in game.play("draw")] == ["Ann draws 1 card"]
    assert (sizes(game), game.to_move) == ((4, 3, 3), "Bo")


def test_stock_is_renewed_in_the_middle_of_a_penalty():
    game = last_one(f"Ann holds 4H KD QD; {OTHERS}; pile 9H; stock 2C; Ann to move")
    assert "lo.stock" in cited(play(game, "play 4H", "pass", "pass"))
    view = game.view("Bo")
    assert (view.hand_sizes, view.pile) == ((2, 7, 3), ("4H",))
    assert "2C" in view.hand
    assert tutor.dumps(game).count("Bo draws") == 1


def test_stock_with_no_card_left_drops_the_draw():
    rest = " ".join(card for card in PLAIN_CARDS if card not in ("9H", "4H", "KD", "QD"))
    game = last_one(f"Ann holds 4H KD QD; Bo holds {rest} JOKER JOKER; pile 9H; Bo to move", 2)
    assert game.play("draw")[0].text == "Bo draws nothing"
    play(game, "play 4H", "pass")
    assert (sizes(game), game.to_move) == ((2, 51), "Ann")
    assert tutor.dumps(game).endswith("Bo draws nothing\nAnn plays 4H\nBo passes\nBo draws 9H\n")


def test_call_saves_a_card_and_is_refused_at_any_other_time():
    game = turn("KH 5D")
    assert game.legal_moves() == ["play KH last one", "draw"]
    game.play("play KH last one")
    assert sizes(game)[0] == 1
    assert refusal(turn("KH 5D 6D"), "play KH last one") == "lo.call"
    assert refusal(turn("KH"), "play KH last one") == "lo.call"


def test_call_forgotten_is_paid_before_the_card_takes_effect():
    game = turn("2H 5D")
    events = game.play("play 2H")
    assert [event.text for event in events if isinstance(event, DrewPenalty)] == [
        "Ann draws 1 card",
        "Bo draws 1 card",
    ]
    assert (sizes(game), game.to_move) == ((2, 4, 3), "Cy")


def test_call_holds_on_an_eight_on_a_three_and_in_a_chain():
    game = turn("8D 5D")
    game.play("play 8D naming S")
    assert (sizes(game)[0], game.view("Ann").suit) == (2, "S")
    game = turn("3H KD 5D")
    assert "lo.call" in cited(play(game, "play 3H", "play KD"))
    game = last_one(f"Ann holds 5H KD; {OTHERS}; pile 4H; Cy attacks Ann; Ann to move")
    game.play("play 5H")
    assert (sizes(game)[0], game.to_move, game.view("Ann").aggressor) == (2, "Cy", 0)


def test_mistake_costs_a_card_shows_the_card_and_repeats_the_decision():
    game = last_one(f"Ann holds 7H KD; {OTHERS}; pile 4H; Cy attacks Ann; Ann to move")
    assert cited(game.play("misplay 7H")) == ["lo.mistake"] * 2
    assert (sizes(game)[0], game.to_move, game.view("Bo").shown[0]) == (3, "Ann", ("7H",))
    assert "pass" in game.legal_moves()
    assert refusal(turn("KH 5D 6D"), "misplay KH") == "lo.mistake"


def test_ace_reverses_and_with_two_players_the_other_goes_next():
    game = turn("AH 5D 6D")
    game.play("play AH")
    assert game.to_move == "Cy"
    game.play("draw")
    assert game.to_move == "Bo"
    game = last_one("Ann holds AH 5D 6D; Bo holds 6C; pile 9H; Ann to move", 2)
    game.play("play AH")
    assert game.to_move == "Bo"


@pytest.mark.parametrize("cards", [1, 2])
def test_two_makes_the_next_player_draw_and_miss_the_turn(cards):
    game = turn("2H 5D 6D", two_draws=cards)
    game.play("play 2H")
    assert (sizes(game), game.to_move) == ((2, 3 + cards, 3), "Cy")


def test_three_allows_any_card_whose_effect_applies():
    game = turn("3H 3D JS 5D 6D")
    game.play("play 3H")
    assert refusal(game, "draw") == "lo.three"
    play(game, "play 3D", "play JS")
    assert (hand(game, "Ann"), game.to_move) == (["5D", "6D"], "Cy")


def test_three_with_nothing_added_is_matched():
    game = turn("3H 5D 6D")
    play(game, "play 3H", "pass")
    assert (game.to_move, game.view("Bo").top) == ("Bo", "3H")


def test_four_attacks_whoever_would_have_gone_next():
    game = last_one(f"Ann holds 4H 5H KD; {OTHERS}; pile 9H; direction anticlockwise; Ann to move")
    assert cited(game.play("play 4H")) == ["lo.match", "lo.four"]
    assert (game.to_move, game.legal_moves()) == ("Cy", ["pass"])
    game.play("pass")
    assert game.to_move == "Bo"
    game.play("pass")
    assert (sizes(game), game.to_move) == ((2, 3, 7), "Bo")


def test_chain_of_the_published_example():
    game = last_one("Ann holds 4H KD QD; Bo holds 5H 7C 9C; Cy holds 6S 7S; pile 9H; Ann to move")
    events = play(game, "play 4H", "play 5H", "pass", "pass")
    assert "Ann draws 5 cards" in [event.text for event in events]
    assert (sizes(game), game.to_move) == ((7, 2, 2), "Bo")


def test_chain_a_third_player_makes_the_previous_aggressor_the_defender():
    game = last_one(
        "Ann holds 4H KD QD; Bo holds 7C 9C; Cy holds 5H 7S 9S; Di holds 2C; pile 9H; Ann to move",
        4,
    )
    play(game, "play 4H", "pass", "play 5H")
    asked = []
    while game.view("Ann").phase == "chain":
        asked.append(game.to_move)
        game.play("pass")
    assert (asked, sizes(game), game.to_move) == (["Ann", "Bo", "Di"], (7, 2, 2, 1), "Bo")


def test_chain_takes_only_the_next_card_and_its_eight_is_not_wild():
    game = last_one(f"Ann holds 8H 8C 9H 8S; {OTHERS}; pile 7H; Cy attacks Ann; Ann to move")
    assert game.legal_moves() == ["play 8H", "pass"]
    for move in ("play 8C naming H", "play 9H", "play 8H naming S", "draw"):
        assert refusal(game, move) == "lo.chain"
    play(game, "play 8H", "pass", "pass")
    assert (sizes(game), game.to_move) == ((3, 3, 11), "Ann")
    assert game.view("Ann").suit is None
    assert "play 9H" in game.legal_moves()


@pytest.mark.parametrize(("top", "answer"), [("9H", "10H"), ("10H", "JH"), ("JH", "QH")])
def test_penalty_is_ten_from_the_ten_up_and_a_jack_skips_nobody(top, answer):
    game = last_one(f"Ann holds {answer} KD QD; {OTHERS}; pile {top}; Cy attacks Ann; Ann to move")
    play(game, f"play {answer}", "pass", "pass")
    assert (sizes(game), game.to_move) == ((2, 3, 13), "Ann")


def test_penalty_follows_a_king_at_once():
    game = last_one(f"Ann holds KH KD QD; {OTHERS}; pile QH; Bo attacks Ann; Ann to move")
    game.play("play KH")
    assert (sizes(game), game.to_move) == ((2, 13, 3), "Cy")


def test_eight_names_a_suit_that_holds_while_players_draw():
    game = last_one("Ann holds 8D KD QD; Bo holds 6C; Cy holds 6D 7S 8H; pile 9H; Ann to move")
    assert refusal(game, "play 8D") == "lo.eight"
    play(game, "play 8D naming S", "draw")
    assert {move.card for move in game.legal_moves()} == {"7S", "8H", None}
    assert refusal(game, "play 6D") == "lo.eight"


def test_jack_skips_and_with_two_players_goes_again():
    game = turn("JH 5D 6D")
    assert "Bo misses the turn" in game.play("play JH")[-1].text
    assert game.to_move == "Cy"
    game = last_one("Ann holds JH 5D 6D; Bo holds 6C; pile 9H; Ann to move", 2)
    game.play("play JH")
    assert game.to_move == "Ann"


def test_joker_is_any_card_that_could_be_played_and_stays_that_card():
    game = turn("JOKER JOKER 5D")
    # 13 hearts, three other nines, three other eights, and the draw.
    assert len(game.legal_moves()) == len(set(game.legal_moves())) == 13 + 3 + 3 + 1
    assert refusal(game, "play JOKER as 5C") == refusal(game, "play JOKER") == "lo.joker"
    game.play("play JOKER as 9C")
    assert sorted(game.legal_moves()) == ["draw", "play 6C", "play 7C", "play 9C"]
    game.undo()
    game.play("play JOKER as 8S")
    assert game.view("Bo").suit == "S"


@pytest.mark.parametrize("card", ["8D", "JOKER", "2H", "4H", "3H"])
def test_out_ends_the_round_and_the_last_cards_effect_lapses(card):
    game = turn(card)
    assert game.legal_moves() == [f"play {card}", "draw"]
    assert cited(game.play(f"play {card}"))[1] == "lo.out"
    assert game.scores == {"Ann": 0, "Bo": 22, "Cy": 22}
    assert game.view("Ann").round == 2


def test_out_in_a_chain_spares_the_defender():
    game = last_one(f"Ann holds 5H; {OTHERS}; pile 4H; Cy attacks Ann; Ann to move")
    game.play("play 5H")
    assert game.scores["Cy"] == 22


def test_values():
    game = last_one(
        "Ann holds 9D; Bo holds JOKER 8C AC 10C JC QC KC 2C 7C; pile 9H; Ann to move", 2
    )
    game.play("play 9D")
    assert game.scores["Bo"] == 40 + 25 + 15 + 4 * 10 + 2 + 7


def test_limit_is_reached_exactly_and_several_can_go_at_once():
    facts = f"Ann holds 9D; Ann has 99 points; {OTHERS}; Bo has 78 points"
    game = last_one(f"{facts}; Cy has 77 points; pile 9H; Ann to move")
    game.play("play 9D")
    assert (game.view("Ann").in_play, sizes(game)[1], game.winners) == ((True, False, True), 0, [])
    game = last_one(f"{facts}; Cy has 90 points; pile 9H; Ann to move")
    assert cited(game.play("play 9D"))[-3:] == ["lo.limit", "lo.limit", "lo.goal"]
    assert (game.to_move, game.winners) == (None, ["Ann"])
    assert refusal(game, "draw") == "lo.goal"


def test_a_seats_hand_does_not_depend_on_how_earlier_rounds_went():
    hands = []
    for total in (0, 99):
        game = last_one(f"Ann holds 9D; {OTHERS}; Bo has {total} points; pile 9H; Ann to move")
        game.play("play 9D")
        lines = tutor.dumps(game).split("deals")[-1].splitlines()
        hands.append(
            [line for line in lines if line.startswith(("Ann holds", "Cy holds", "start"))]
        )
    assert hands[0] == hands[1]


@pytest.mark.parametrize(
    ("cards", "move"),
    [
        ("5H KH 8D JOKER", "play KH"),
        ("5S 2S 2D 8D JOKER", "play 8D naming S"),
        ("5S 2S 2D JOKER", "play JOKER as 8S"),
        ("5S 2S", "draw"),
    ],
)
def test_casual_plays_its_dearest_card_and_holds_eights_then_jokers(cards, move):
    assert tutor.bot("casual")(turn(cards).view("Ann")) == move


def test_casual_answers_a_chain_even_with_a_joker():
    game = last_one(f"Ann holds JOKER KD QD; {OTHERS}; pile 4H; Bo attacks Cy; Ann to move")
    assert tutor.bot("casual")(game.view("Ann")) == "play JOKER as 5H"


def test_the_first_deal_and_the_stocks_last_card_read_plainly():
    first = dealt("9H").view("Ann").history[0]
    assert first.text == "Round 1: the dealer is chosen at random, and Cy deals"
    game = last_one(f"Ann holds 2H KD QD; {OTHERS}; pile 9H; stock 5D; Ann to move", two_draws=2)
    assert "Bo draws the stock's last card" in [event.text for event in game.play("play 2H")]
