"""Type variables for the Protocols of a game's parts, which take the game's own types."""

from typing import TypeVar

from tutor.engine.position import Position, View

V_contra = TypeVar("V_contra", bound=View, contravariant=True)
S_contra = TypeVar("S_contra", bound=Position, contravariant=True)
