"""A glyph's outline, drawn whole or not at all."""

import signal
import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from pnp.text.fonts import Font


def draw_outline(font: Font, glyph: int, pen: Any) -> None:
    """HarfBuzz ignores whatever its pen raises, even Ctrl-C, and loses that stroke. So it only fills a list."""
    from fontTools.pens.recordingPen import RecordingPen

    strokes = RecordingPen()
    with _ctrl_c_delayed():
        font.shaper.draw_glyph_with_pen(glyph, strokes)
    strokes.replay(pen)


@contextmanager
def _ctrl_c_delayed() -> Iterator[None]:
    handler, presses = signal.getsignal(signal.SIGINT), list[Any]()
    # Python runs handlers in its main thread alone.
    if not callable(handler) or threading.current_thread() is not threading.main_thread():
        yield
        return
    signal.signal(signal.SIGINT, lambda *press: presses.append(press))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, handler)
        if presses:
            handler(*presses[0])
