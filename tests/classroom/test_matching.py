import pytest

from tutor.classroom.grading.matching import NOT_ON_ROSTER, NameDoubt, match
from tutor.classroom.names import identity
from tutor.classroom.rosters.roster import RosterPupil

ANN, JOSE, MARY = RosterPupil("Lee, Ann"), RosterPupil("José García"), RosterPupil("Mary-Jo O'Neil")
ROSTER = [ANN, JOSE, MARY]


@pytest.mark.parametrize(
    ("typed", "learner"),
    [
        ("ANN  LEE", ANN),
        ("lee ann", ANN),
        ("AnnLee", ANN),
        ("Garcia, Jose", JOSE),
        ("Jose\u0301 Garci\u0301a", JOSE),
        ("mary jo o’neil", MARY),
    ],
)
def test_case_order_spacing_and_accents_do_not_matter(typed, learner):
    assert match({"a": typed}, ROSTER, {}) == {"a": learner}


@pytest.mark.parametrize("typed", ["Anne Lee", "Ann", "Ann Marie Lee"])
def test_a_near_name_is_offered_and_not_taken(typed):
    assert match({"a": typed}, ROSTER, {}) == {"a": NameDoubt("not spelt as on the roster", (ANN,))}


def test_somebody_who_has_handed_in_is_not_offered():
    found = match({"a": "Anne Lee", "b": "Ann Lee"}, ROSTER, {})
    assert (found["a"].candidates, found["b"]) == ((), ANN)


def test_names_that_differ_by_an_accent_go_to_their_owners():
    roster = [RosterPupil("René Roy"), RosterPupil("Rene Roy")]
    assert match({"a": "rene roy", "b": "Roy René"}, roster, {}) == {"a": roster[1], "b": roster[0]}


def test_namesakes_wait_for_the_teacher_who_need_only_settle_one():
    twins = [RosterPupil("Ann Lee", "1"), RosterPupil("Ann Lee", "2")]
    typed = {"a": "Ann Lee", "b": "ann lee"}
    assert [each.candidates for each in match(typed, twins, {}).values()] == [tuple(twins)] * 2
    assert match(typed, twins, {"b": twins[0].key}) == {"a": twins[1], "b": twins[0]}


def test_two_pieces_of_work_for_one_place_are_both_in_doubt():
    typed = {"a": "Ann Lee", "b": "Lee Ann"}
    assert [each.candidates for each in match(typed, ROSTER, {}).values()] == [(ANN,), (ANN,)]
    assert match(typed, ROSTER, {"a": NOT_ON_ROSTER}) == {"b": ANN}


def test_identity_is_fixed_for_ever():
    assert identity(" ZOË\xa0 Yılmaz") == identity("zoe\u0308yilmaz") == "zoe\u0308yilmaz"


@pytest.mark.parametrize(
    ("typed", "listed"),
    [
        ("Maria Garcia", RosterPupil("García López, María José")),
        ("Joerg Mueller", RosterPupil("Jörg Peter Müller")),
        ("Lee Kim", RosterPupil("Kim-Park, Lee")),
        ("Uma Morin", RosterPupil("Uma Evans", other_names="Morin")),
        ("Uma Morin Evans", RosterPupil("Uma Evans", other_names="Morin Rose")),
        ("Uma Rose Evans", RosterPupil("Uma Evans", other_names="Rose")),
    ],
)
def test_a_roster_may_have_more_names_than_are_typed(typed, listed):
    roster = [
        RosterPupil("Maria Rossi"),
        listed,
        RosterPupil("Uma Green"),
        RosterPupil("Bo Müller"),
    ]
    assert match({"a": typed}, roster, {}) == {"a": listed}


@pytest.mark.parametrize(
    "other", ["Sam Lee Khan", "Samuel Lee", "Sam Lea", "Samantha Jo Lee", "Sam Lee"]
)
def test_a_part_of_a_name_that_could_be_anothers_is_asked_about(other):
    roster = [RosterPupil("Sam Peter Lee"), RosterPupil(other)]
    assert set(match({"a": "Sam Lee"}, roster, {})["a"].candidates) == set(roster)


def test_a_shorter_name_may_be_the_second_start_of_somebody_who_has_handed_in():
    roster = [RosterPupil("Maria Garcia Lopez"), RosterPupil("Maria Garcia Ruiz")]
    found = match({"a": "Maria Garcia", "b": "Maria Garcia Ruiz"}, roster, {})
    assert found["b"] == roster[1] and roster[0] in found["a"].candidates


def test_a_whole_name_is_its_owners_once_the_longer_one_has_handed_in():
    roster = [RosterPupil("Ann Lee"), RosterPupil("Ann Marie Lee")]
    assert match({"a": "Ann Lee", "b": "Ann Marie Lee"}, roster, {}) == {
        "a": roster[0],
        "b": roster[1],
    }


def test_two_parts_of_one_name_are_both_in_doubt():
    found = match({"a": "Ann Lee", "b": "Marie Lee"}, [RosterPupil("Ann Marie Lee")], {})
    assert all(isinstance(each, NameDoubt) for each in found.values())


@pytest.mark.parametrize(
    ("typed", "longer", "other"),
    [
        ("Kate Jones", "Elizabeth Kate Jones", "Katherine Jones"),
        ("James Smith", "Smith, Robert James", "Smith, Jim"),
        ("Pedro Santos", "João Pedro da Silva Santos", "Pedro Alves"),
    ],
)
def test_a_name_without_the_first_name_may_be_anybodys_who_shares_a_word(typed, longer, other):
    roster = [RosterPupil(longer), RosterPupil(other)]
    assert set(match({"a": typed}, roster, {})["a"].candidates) == set(roster)
    assert match({"a": typed, "b": other}, roster, {}) == {"a": roster[0], "b": roster[1]}


@pytest.mark.parametrize(
    "listed",
    [
        {"Иван Иванов": "Иванов Иван Петрович", "Петр Иванов": "Иванов Пётр Иванович"},
        {"Kate Jones": "Kate Jones", "Sarah Jones": "Sarah Kate Jones"},
    ],
)
def test_nobody_is_a_rival_who_has_handed_in_under_a_part_of_their_name(listed):
    roster = {typed: RosterPupil(name) for typed, name in listed.items()}
    assert match({typed: typed for typed in listed}, list(roster.values()), {}) == roster
