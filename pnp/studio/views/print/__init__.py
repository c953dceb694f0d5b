"""Print: the pages as they will be, their PDFs, a quiz and the exports."""

from typing import Any

from pnp import api
from pnp.editing.printer import set_printer
from pnp.games.study.syllabus import syllabus
from pnp.model.findings import UsageError
from pnp.model.papers import paper_title
from pnp.model.sizes import PAPERS
from pnp.pipeline.settings import NAME as PRINTER
from pnp.pipeline.settings import settings_for, spelt
from pnp.studio.changes import Change
from pnp.studio.list_names import deck_lists
from pnp.studio.session import Studio
from pnp.studio.state import finding_json
from pnp.studio.view import Body, Download, View
from pnp.studio.views.print import outputs, records
from pnp.studio.views.print.order import Order
from pnp.studio.views.print.pages import plan_json

view = View(__file__, "Print")


@view.answer
def choices(studio: Studio, body: Body) -> dict[str, Any]:
    """What there is to choose from, and the ways of printing that are saved."""
    studio.follow(PRINTER)
    deck, press = Order(studio, body).deck, settings_for(studio.files.folder, {}).press
    return {
        "deck": deck.name,
        "press": {name: spelt(value) for name, value in press._asdict().items()},
        "papers": [(paper, paper_title(paper)) for paper in dict.fromkeys([*PAPERS, press.paper])],
        "isOverlay": deck.base is not None,
        "teaches": deck.analysed(syllabus) is not None,
        "lists": deck_lists(studio),
        "records": records.listed(studio, deck),
    }


@view.answer
def pages(studio: Studio, body: Body) -> dict[str, Any]:
    return plan_json(studio, Order(studio, body).planned())


@view.answer
def pdfs(studio: Studio, body: Body) -> Download:
    """One `file`, or all of them in a ZIP."""
    order = Order(studio, body)
    planned, file = order.planned(), body.get("file")
    if not planned.documents or file and file not in planned.documents:
        raise UsageError("There is nothing to print in that file any more.")
    if file:
        made = Download(f"{planned.deck.folder_name}-{file}", planned.pdf(file))
    else:
        made = outputs.zipped(
            planned.deck.folder_name, ((name, planned.pdf(name)) for name in planned.documents)
        )
    if order.is_recorded:
        records.keep(studio, planned)
    return made


@view.answer
def export(studio: Studio, body: Body) -> dict[str, Any]:
    """Writes into the project's build folder, since a saved table finds its images there."""
    order, target, out = Order(studio, body), body["target"], outputs.build_folder(studio)
    settings = {name: value for name, value in body.get("settings", {}).items() if value != ""}
    if target == "quiz":
        quiz = api.make_quiz(order.project, out=out, paper=order.press["paper"], **settings)[0]
        folder, files, remarks, findings = quiz.folder, quiz.files, quiz.remarks, quiz.findings
    else:
        if target == "box":
            press = order.press
            settings |= {name: press[name] for name in ("paper", "layout", "margin", "ink")}
            settings["sets"] = order.sets
        folder, files, remarks, findings = api.export_deck(
            target, order.project, out=out, **order.selection, **settings
        )[0]
    return {
        "folder": folder.relative_to(out).as_posix(),
        "files": [path.relative_to(folder).as_posix() for path in files],
        "remarks": remarks,
        "findings": [finding_json(each) for each in findings if each.severity == "warning"],
    }


@view.slow
def collect(studio: Studio, body: Body) -> Download:
    """The files that `export` named."""
    return outputs.collected(studio, body["folder"], body["files"])


@view.change
def remember(studio: Studio, body: Body) -> Change:
    edit = set_printer(studio.files.folder, Order(studio, body).press)
    return Change("saving the ways of printing", studio.files.named(edit))
