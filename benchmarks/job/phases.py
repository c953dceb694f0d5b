"""`phases.py ARGUMENT...` runs pnp, and prints where its time went, as the rows of a table."""

import gc
import re
import sys
import time
from collections import Counter
from contextlib import redirect_stdout
from importlib import import_module
from pathlib import Path

# A phase's time is without that of the others inside it.
PHASES = {
    "loading": "pnp.pipeline.loading:load",
    "rules and checks": "pnp.pipeline.checking:check_deck",
    "hashing and laying out cards": "pnp.layout.deck_layout:DeckLayout.cards",
    "laying out documents": "pnp.layout.deck_layout:DeckLayout.document",
    "imposing": "pnp.pipeline.files:_documents",
    "the manifest": "pnp.pipeline.files:manifest_of",
    "drawing": "pnp.render.pdf:shared_out",
    "fonts and the last pictures": "pnp.render.painter:Painter.finish",
    "rendering and writing images": "pnp.export.run:replace_trees",
}

spent, peaks, open_phases, last = Counter[str](), dict[str, int](), ["importing"], time.perf_counter()


def peak_bytes() -> int:
    """Not by `getrusage`, whose peak starts at that of the parent."""
    return 1024 * int(re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text(encoding="utf-8"))[0])


def lap() -> None:
    global last
    now, phase = time.perf_counter(), open_phases[-1]
    spent[phase] += now - last
    peaks[phase], last = peak_bytes(), now


def watch(phase: str, where: str) -> None:
    module, _, path = where.partition(":")
    owner, _, name = path.rpartition(".")
    holder = getattr(import_module(module), owner) if owner else import_module(module)
    plain = getattr(holder, name)

    def timed(*given: object, **named: object) -> object:
        lap()
        open_phases.append(phase)
        result = plain(*given, **named)
        lap()
        open_phases.pop()
        return result

    setattr(holder, name, timed)


if __name__ == "__main__":
    gc.disable()
    from pnp.cli import main

    for phase, where in PHASES.items():
        watch(phase, where)
    lap()
    open_phases.append("the rest")
    with redirect_stdout(sys.stderr):
        main.main(sys.argv[1:], standalone_mode=False)
    lap()
    for phase in filter(spent.get, ("importing", *PHASES, "the rest")):
        share = spent[phase] / spent.total()
        print(f"| {phase} | {1000 * spent[phase]:,.0f} ms | {share:.0%} | {peaks[phase] / 1e6:,.0f} MB |")
