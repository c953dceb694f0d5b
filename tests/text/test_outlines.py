"""Nothing that happens while a glyph is drawn leaves it with a stroke missing."""

import signal
from concurrent.futures import ThreadPoolExecutor

import pytest
from fontTools.pens.recordingPen import RecordingPen

from pnp.text import fonts
from pnp.text.outlines import draw_outline


def strokes_of_o():
    font, pen = fonts.font(fonts.DEFAULT), RecordingPen()
    draw_outline(font, font.shaper.get_nominal_glyph(ord("o")), pen)
    return pen.value


@pytest.fixture
def ctrl_c_at_each_curve(monkeypatch):
    def start(handler):
        signal.signal(signal.SIGINT, handler)
        monkeypatch.setattr(RecordingPen, "qCurveTo", pressing)

    def pressing(pen, *points):
        signal.raise_signal(signal.SIGINT)
        plain(pen, *points)

    plain, before = RecordingPen.qCurveTo, signal.getsignal(signal.SIGINT)
    yield start
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_in_the_middle_of_a_glyph_stops_the_work(ctrl_c_at_each_curve):
    ctrl_c_at_each_curve(signal.default_int_handler)
    with pytest.raises(KeyboardInterrupt):
        strokes_of_o()
    assert signal.getsignal(signal.SIGINT) is signal.default_int_handler


def test_a_program_with_its_own_handler_hears_it_and_gets_the_whole_glyph(ctrl_c_at_each_curve):
    whole, heard = strokes_of_o(), []
    ctrl_c_at_each_curve(lambda number, _: heard.append(number))
    assert strokes_of_o() == whole and set(heard) == {signal.SIGINT}


def test_a_pen_that_fails_is_not_ignored():
    class Failing(RecordingPen):
        def closePath(self):  # noqa: N802
            raise MemoryError

    font = fonts.font(fonts.DEFAULT)
    with pytest.raises(MemoryError):
        draw_outline(font, font.shaper.get_nominal_glyph(ord("o")), Failing())


def test_another_thread_draws_the_same():
    with ThreadPoolExecutor() as pool:
        strokes = pool.submit(strokes_of_o).result()
    assert strokes == strokes_of_o() and [name for name, _ in strokes].count("closePath") == 2
