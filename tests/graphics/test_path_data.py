"""The quick reader of simple paths, against fontTools."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pnp.graphics import path_data
from pnp.graphics.path_data import steps_of

NUMBERS = st.sampled_from(["0", "-0.0", "0.0", "1", "-1.5", "12.25", "-300.125"])
POINTS = {"M": 1, "L": 1, "Q": 2, "C": 3}


def step(letter):
    count = 2 * POINTS[letter]
    return st.lists(NUMBERS, min_size=count, max_size=count).map(lambda each: letter + " ".join(each))


LINE = st.tuples(
    step("M"), st.lists(st.one_of(*map(step, "LQC")), max_size=4).map("".join), st.sampled_from(["", *"Zz"])
)


@settings(deadline=None)
@given(st.lists(LINE.map("".join), min_size=1, max_size=3).map("".join))
def test_a_simple_path_is_read_just_as_fonttools_reads_it(d):
    # A space at its end is all it takes to be left to fontTools.
    assert path_data.SIMPLE.fullmatch(d) and not path_data.SIMPLE.fullmatch(f"{d} ")
    assert repr(steps_of(d)) == repr(steps_of(f"{d} "))


@pytest.mark.parametrize("d", ["M1 1L3 1L3 4Z", "m1 1h2v3z", "M1,1 3,1 3,4 1,1Z"])
def test_a_closed_path_returns_to_its_start(d):
    assert steps_of(d) == ("mlllh", [1, 1, 3, 1, 3, 4, 1, 1])
