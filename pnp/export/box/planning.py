"""From a deck and its user's stock to box.pdf."""

from collections.abc import Sequence

from pnp.export.box.artwork import artwork
from pnp.export.box.measures import PLAY, USUAL_STOCK, Measures, is_doubled, measured, read_stock
from pnp.export.box.sheets import laid_flat, pages
from pnp.export.job import Job, Plan, Unsuited
from pnp.graphics.pages import Piece
from pnp.impose.options import PrintOptions
from pnp.model.findings import UsageError
from pnp.model.language import phrase, verbatim
from pnp.model.papers import paper_size, paper_title
from pnp.model.sizes import PAPERS
from pnp.model.words import plural, series
from pnp.pipeline.sets import read_sets
from pnp.pipeline.settings import settings_for, spelt
from pnp.render.pdf import render_pdf

NAME = "box.pdf"

PRINTED_ON = "box.pdf"


def plan(
    job: Job,
    stock: float | str | None = None,
    sleeves: bool = False,
    sets: int | str | None = None,
    paper: str | None = None,
    layout: str | None = None,
    margin: float | str | None = None,
    ink: str | None = None,
) -> Plan:
    thickness = USUAL_STOCK if stock is None else read_stock(stock)
    numbers: Sequence[int | None] = [None] if sets is None else read_sets(sets)
    given = {"paper": paper, "layout": layout, "margin": margin, "ink": ink}
    press, sources = settings_for(job.settings_in, given)
    if not (cards := job.cards):
        raise Unsuited(f"{job.deck.name} has no cards to put in a box. Tokens and boards do not go in.")
    size = measured(cards, thickness, press.layout, sleeves)
    contents = _contents(cards, thickness, press.layout, sleeves)
    if not (placed := laid_flat(size, press)):
        raise UsageError(f"A box for {contents} is {size}. {_too_large(size, press)}")
    page, flat = placed
    art, title = artwork(job.deck, cards, size, press.ink), job.deck.game.title
    caption = phrase("{title}: a box of {size}.", title=title, size=verbatim(str(size)))
    pdf = render_pdf(
        pages(page, flat, art, press, caption, numbers, job.deck.language), f"{job.deck.title}: box"
    )
    remarks = [f"{size}, for {contents}."]
    if stock is None:
        remarks.append(
            "For a close fit, measure a stack of your cards, and give the thickness of one with --stock."
        )
    if len(flat) > 1:
        remarks.append(f"It is too large for one sheet of {paper_title(press.paper)}, so it is in two parts.")
    if others := job.other_outputs:
        remarks.append(f"It has no room for the {series(others)}.")
    remarks += [
        f"From {sources[name]}: --{name} {spelt(getattr(press, name))}" for name in given if name in sources
    ]
    return Plan([(NAME, pdf)], remarks)


def _contents(cards: Sequence[Piece], thickness: float, layout: str, sleeves: bool) -> str:
    count, doubled = (
        sum(card.copies for card in cards),
        sum(card.copies for card in cards if is_doubled(card, layout)),
    )
    glued = f" ({doubled:,} of them glued double)" * bool(doubled)
    return f"{plural(count, 'card')} on {thickness:g} mm stock{glued}{', in sleeves' * sleeves}"


def _too_large(size: Measures, press: PrintOptions) -> str:
    deepest = next(
        (
            depth
            for depth in range(int(min(size.depth, max(press.sheet))), PLAY, -1)
            if laid_flat(size._replace(depth=depth), press)
        ),
        0,
    )
    by_area = sorted(PAPERS, key=lambda name: paper_size(name).width * paper_size(name).height)
    larger = [f"--paper {name}" for name in by_area if laid_flat(size, press._replace(paper=name))]
    cures = [f"use {series(larger[:2], 'or')}" if larger else "give a larger --paper WxH"]
    cures += ["make a box for each part of the deck, with --kind or --list"] * bool(deepest)
    room = f", which holds one up to {deepest} mm deep" * bool(deepest)
    return f"Even in two parts it does not fit {paper_title(press.paper)} paper{room}. You can {', or '.join(cures)}."
