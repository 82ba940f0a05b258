"""A room's short code, such as KTM 482."""

import secrets

# No vowels, so no words, and nothing that is read as something else from the back of a room.
_LETTERS, _DIGITS = "BCDFGHJKMNPQRTVWXZ", "23456789"


def new_code() -> str:
    return "".join(secrets.choice(signs) for signs in [_LETTERS] * 3 + [_DIGITS] * 3)


def typed_code(typed: str) -> str:
    return "".join(filter(str.isalnum, typed)).upper()


def spaced(code: str) -> str:
    return f"{code[:3]} {code[3:]}"
