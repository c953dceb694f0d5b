"""The icons of a project's cards serve on its reminders and in its rules."""

from project_support import project
from support import built, faces, page_texts

import pnp

GAME = """
    game: kites
    kinds: {kite: {}}
    cards: [{name: Delta}]
    reminders:
      - {title: Scoring, text: "Take a [[bow]]."}
      - {title: Turns, text: Play a kite.}
    reference: [{title: Rules, steps: ["Win a [[bow]]."]}]
"""


def kites(folder, letter="Q", game=GAME):
    kite = f"""
        let: {{letter: "{letter}"}}
        icons: {{bow: [{{text: "{{{{ letter }}}}", box: [0, 0, 10, 10]}}]}}
        draw: []
    """
    return project(folder, game, kite=kite)


def test_an_icon_is_drawn_as_its_own_template_has_it(tmp_path):
    folder = built(kites(tmp_path))
    assert all("Q" in page_texts(folder / name)[0] for name in ("reminders.pdf", "reference.pdf"))


def test_only_a_reminder_that_shows_it_changes_with_it(tmp_path):
    before, after = (
        [face["hash"] for face in faces(built(kites(tmp_path, letter)), "reminders.pdf")] for letter in "QZ"
    )
    assert before[0] != after[0] and before[1] == after[1]


def test_an_icon_that_no_template_has_is_a_mistake_at_its_text(tmp_path):
    (found,) = pnp.check(kites(tmp_path, game=GAME.replace("Take a [[bow]]", "Take a [[zzqx]]")))
    assert (found.line, found.message) == (5, "there is no icon `zzqx`")
    assert (
        found.hint == "define it under `icons` in each template that prints it, or in one that they all `use`"
    )
