"""Words that schools' lists use. They are hints, which the cells and the hand-ins can overrule."""

import re
from functools import lru_cache
from typing import Literal

from tutor.engine.names import without_accents

NamePart = Literal["first", "particle", "last", "name", "who"]

_WHO = (
    "students?|studenten|studente|pupils?|learners?|participants?|child|candidate|schuler\\w*"
    "|teilnehmer\\w*|eleves?|etudiante?s?|alumn[oa]s?|alunn[oi]|alun[oa]s?|estudiantes?|leerling"
    "|elev|oppilas|uczen|ogrenci|ученик|учащиися|学生|生徒|학생"
)
_NAME = (
    "names?|naam|namn|navn|nimi|nev|nom|nome|nombres?|nume|nama|jmeno"
    "|имя|фио|名前|氏名|姓名|이름|성명"
)
_FIRST = (
    "(first|given|fore|christian|preferred|vor|ruf) ?namen?s?|^first$|prenoms?|voornaam|roepnaam"
    "|imie|imiona|fornamn|fornavn|etunimi|keresztnev|prenume|^ime$|^adi?$|名"
)
_LAST = (
    "(last|family|sur|long|nach|familien) ?names?|^last$|nom de famille|apellidos?|cognome"
    "|sobrenome|apelido|achternaam|nazwisko|efternamn|e[tf]ternavn|sukunimi|vezeteknev"
    "|prijmeni|prezime|soyadi?|фамилия|姓"
)
_OTHER_NAMES = (
    "teacher|tutor|parent|guardian|mother|father|contact|user|login|course|class|group|school"
    "|section|file|team|middle|lehr|eltern|erziehung|benutzer|anmelde|klass|kurs|utilisateur"
    "|responsable|usuario|gebruiker|meeting|assignment|quiz|email|unit"
)
_IN_USE = "preferred|chosen|used|usage|usuel|social|known as|goes by|nickname|rufname|roepnaam"
_MIDDLE = "middle names?|(deuxieme|autres) prenoms?|segundo nombre|weitere vornamen|отчество"
_TOTALS = (
    "totals?|totale|totaal|count|sum|summe|gesamt\\w*|anzahl|averages?|avg|mean|median|points?"
    "|punkte|\\w*durchschnitt|mittelwert|moyenne|promedio|media|gemiddelde|medel\\w*|keskiarvo"
    "|srednia|итого|всего|среднее|平均|合計|合计|date|datum|maximum|minimum|weight|out of"
)
_ABOUT_TOTALS = "possible|class|overall|group|grand|max|due|score|de|la|du|del|classe?|generale?"
_TEST = "test|demo|sample|dummy|preview|prueba|prova|teste|zz\\w+"
_STAFF = (
    "(non editing |co )?teacher|instructor|organi[sz]er|organisator|owner|ta|observer|staff"
    "|lehrer\\w*( in)?|lehrkraft|trainer( in)?|enseignante?|professeur|profesora?|docente?"
)


@lru_cache(maxsize=4096)
def plain(text: str) -> str:
    """Lower-case words with no accents or punctuation. "firstName" is two words."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text).casefold().replace("ı", "i")
    return " ".join(re.findall(r"[^\W_]+", without_accents(spaced)))


def _has(pattern: str, text: str) -> bool:
    return bool(re.search(rf"\b({pattern})\b", text))


def _only(pattern: str, text: str) -> bool:
    return bool(re.fullmatch(rf"(?>({pattern})( |$))+", text))


@lru_cache(maxsize=4096)
def name_part(heading: str) -> NamePart | None:
    """Which part of a learner's name a heading announces."""
    text = plain(re.sub(r"\[.*?\]", "", heading))
    if len(text) > 40 or re.search(_OTHER_NAMES, text) or is_id_heading(heading):
        return None
    if _has("tussenvoegsels?|voorvoegsels?|namenszusatz", text):
        return "particle"
    first, last = _has(_FIRST, text), _has(_LAST, text)
    rest = re.sub(rf"\b({_FIRST}|{_LAST})\b", "", text)
    if (first and last) or ((first or last) and _has(_NAME, rest)):
        return "name"
    if first or last:
        return "first" if first else "last"
    if _has(f"{_NAME}|(full|display|{_WHO})({_NAME})|last first", text):
        return "name"
    return "who" if _has(_WHO, text) and _only(f"{_WHO}|in|innen|a", text) else None


def part_in_use(heading: str) -> NamePart | None:
    """Which part of a name a heading announces, if it is the one in use, and not the legal one."""
    text, part = plain(heading), name_part(heading)
    if not (_only(_IN_USE, text) or (part and _has(_IN_USE, text))):
        return None
    return "last" if part == "last" or (part == "name" and _has("nom", text)) else "first"


def is_middle_name_heading(heading: str) -> bool:
    return _only(f"{_MIDDLE}|{_WHO}|legal|s", plain(heading)) and _has(_MIDDLE, plain(heading))


def is_name_heading(text: str) -> bool:
    return name_part(text) is not None


def is_id_heading(heading: str) -> bool:
    numbered = rf"({_WHO}|admission|stam|matrikel) ?(number|no|nummer|nr)"
    return _has(rf"id|upn|(user|student)id|idnumber|{numbered}", plain(heading))


def is_login_heading(heading: str) -> bool:
    return _has("e ?mail|mail|user ?name|login", plain(heading))


def is_total(name: str) -> bool:
    """Such as "Class average", "Points Possible" or "4 pupils"."""
    text = plain(name)
    counted = bool(re.fullmatch(rf"\d+ ({_WHO})", text))
    return counted or (_has(_TOTALS, text) and _only(rf"{_TOTALS}|{_ABOUT_TOTALS}|\d+", text))


def is_title(name: str) -> bool:
    """Such as "Class 7b"."""
    return bool(re.match(r"(classe?|klasse|form|group|year|period|section) \w?\d", plain(name)))


def is_test_account(name: str) -> bool:
    text = plain(name)
    joined = re.fullmatch(rf"({_TEST})({_WHO}|user)", text) or "preview user" in text
    filler = rf"{_TEST}|{_WHO}|user|account|de|di|\d+"
    return bool(joined) or (_has(_TEST, text) and _only(filler, text))


def is_staff(role: str) -> bool:
    return _only(f"({_STAFF})s?", plain(role))


def is_role_of_learner(role: str) -> bool:
    return _only(f"{_WHO}|in|attendee|presenter|member", plain(role))


def is_maximum_heading(heading: str) -> bool:
    return _has("max|maxim\\w+|bestwertung", plain(heading))
