"""How rollouts are compiled, and the random numbers that they draw."""

from __future__ import annotations

import inspect
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
import numpy as np
from numba.extending import register_jitable

from tutor.coach.machine_code import keep_machine_code

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}
_compiled_files: set[str] = set()


def compiled(function: Function) -> Function:
    """Compile on first use, release the GIL, and keep the machine code for the next run."""
    _compiled_files.add(inspect.getfile(function))
    dispatcher = numba.njit(nogil=True, **_OPTIONS)(function)
    keep_machine_code(dispatcher, _compiled_files)
    return cast(Function, dispatcher)


def inlined(function: Function) -> Function:
    """Compile a helper into each function that calls it. Called from Python, it stays Python."""
    _compiled_files.add(inspect.getfile(function))
    return register_jitable(forceinline=True, **_OPTIONS)(function)


def rollout_seed(seed: int) -> int:
    """Any whole number, folded into the range that a rollout's seed can hold."""
    return seed % 2**63


@inlined
def bits(state: np.uint64) -> tuple[np.uint64, np.uint64]:
    """The next state and 64 random bits, by the SplitMix64 generator."""
    state = state + np.uint64(0x9E3779B97F4A7C15)
    mixed = (state ^ (state >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    mixed = (mixed ^ (mixed >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return state, mixed ^ (mixed >> np.uint64(31))


@inlined
def stream(seed: int, sample: int) -> np.uint64:
    """The generator's state for one sample, so that every move can be given the same luck."""
    _, scrambled = bits(np.uint64(seed))
    _, state = bits(scrambled ^ np.uint64(sample))
    return state


@inlined
def uniform(state: np.uint64) -> tuple[np.uint64, float]:
    """The next state and a number from 0 up to 1."""
    state, drawn = bits(state)
    return state, float(np.int64(drawn >> np.uint64(11))) / 2.0**53


@inlined
def below(state: np.uint64, bound: int) -> tuple[np.uint64, int]:
    """The next state and a whole number from 0 up to, but not including, `bound`."""
    state, drawn = bits(state)
    return state, int(np.int64(((drawn >> np.uint64(32)) * np.uint64(bound)) >> np.uint64(32)))
