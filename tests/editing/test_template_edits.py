"""A template's entries are described, set and moved, and no expression is overwritten."""

import pytest
import yaml

import pnp
from pnp.editing import template_entries as entries
from pnp.editing.change import Refused
from pnp.editing.template_files import EntryId, TemplateFile, entry_id, templates_of
from pnp.editing.template_geometry import move_entry
from pnp.editing.template_typing import set_typed, typed
from pnp.resources import TEMPLATES

CARD = """\
draw:
  - {rect: [1, 2, 30, 40], fill: "#eeeeee"}  # Frame.
  - text: "{{ card.name }}"
    box: [width / 4, 5, "{{ 30 if card.text else 40 }}", 10]
    size: 9
  - group:
      - {circle: [10, 10, 4], fill: "#000000"}
"""
RECT, TEXT, GROUP, CIRCLE = (EntryId("card", *place) for place in ((2, 5), (3, 5), (6, 5), (7, 9)))


def project(folder, text="game: g\nkinds: {card: {}}\ncards: [{name: Fox}]\n"):
    (folder / "cards.yaml").write_text(text)
    return pnp.load(folder).decks[0]


def write(change):
    for path, data in change.items():
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(data)


def described(deck, entry):
    template = templates_of(deck).get(entry.template, deck.place)
    return entries.described(TemplateFile(deck, entry.template), template, entry)


def errors(folder):
    return [each.message for each in pnp.check(folder) if each.severity == "error"]


@pytest.fixture
def deck(tmp_path):
    write({tmp_path / "templates/card.yaml": CARD.encode()})
    return project(tmp_path)


def test_an_entry_says_which_settings_are_expressions(deck):
    entry = described(deck, TEXT)
    assert [each.key for each in entry.settings if each.is_expression] == ["text", "box"]
    assert (entry.moves, entry.offsets) == ((False, True), True)


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (lambda deck: move_entry(deck, RECT, 1.5, -2, 0, -50), "1, 2, 30, 40", "2.5, 0, 30, 0.1"),
        (lambda deck: move_entry(deck, CIRCLE, 0, 0, 4, 4), "10, 10, 4", "12, 12, 6"),
        (lambda deck: move_entry(deck, TEXT, y=1), "4, 5,", "4, 6,"),
        (lambda deck: move_entry(deck, TEXT, x=-1, with_offsets=True), "/ 4,", "/ 4 - 1,"),
        (
            lambda deck: move_entry(deck, TEXT, width=2, with_offsets=True),
            "30 if card.text else 40",
            "(30 if card.text else 40) + 2",
        ),
        (lambda deck: move_entry(deck, GROUP, 1, 2), '0"}\n', '0"}\n    at: [1, 2]\n'),
        (
            lambda deck: set_typed(deck, TEXT, "colour", "#aa0000"),
            "9\n",
            '9\n    colour: "#aa0000"\n',
        ),
        (lambda deck: set_typed(deck, TEXT, "size", "10"), "size: 9", "size: 10"),
        (lambda deck: set_typed(deck, TEXT, "size", ""), "    size: 9\n", ""),
        (lambda deck: set_typed(deck, TEXT, "text", "{{ card.kind }}"), "card.name", "card.kind"),
        (
            lambda deck: set_typed(deck, RECT, "radius", "min(1, 2)"),
            'e"}',
            'e", radius: "{{ min(1, 2) }}"}',
        ),
        (lambda deck: entries.remove_entry(deck, RECT), CARD.splitlines(True)[1], ""),
    ],
)
def test_an_edit_changes_only_its_own_words(deck, tmp_path, edit, old, new):
    write(edit(deck))
    assert (tmp_path / "templates/card.yaml").read_text() == CARD.replace(old, new)
    assert errors(tmp_path) == []


def test_a_drag_never_overwrites_an_expression_and_offsets_add_up(deck, tmp_path):
    with pytest.raises(Refused, match="`width / 4` is an expression"):
        move_entry(deck, TEXT, 1, 1)
    for delta in (1, 2.5, -3.5):
        write(move_entry(deck, TEXT, delta, with_offsets=True))
    assert (tmp_path / "templates/card.yaml").read_text() == CARD


@pytest.mark.parametrize(
    ("key", "text", "why"), [("box", " ", "needs its `box`"), ("tint", "1", "has no `tint`")]
)
def test_a_needed_key_stays_and_an_unknown_one_is_refused(deck, key, text, why):
    with pytest.raises(Refused, match=why):
        set_typed(deck, TEXT, key, text)


def test_an_entry_is_brought_forward(deck):
    first, frame, *rest = CARD.splitlines(True)
    assert [*entries.restack_entry(deck, RECT, 5).values()] == ["".join([first, *rest, frame]).encode()]


@pytest.mark.parametrize("entry_type", entries.NEW_TYPES)
def test_a_built_in_template_is_copied_by_the_first_edit(tmp_path, entry_type):
    deck = project(tmp_path, "game: g\nkinds: {card: {look: trading}}\ncards: [{name: Fox}]\n")
    change = entries.add_entry(deck, "trading/card", entry_type, [10, 10, 30, 8])
    assert [*change] == [copy := tmp_path / "templates/trading/card.yaml"]
    write(change)
    last = entries.drawn_entries(deck, "trading/card")[-1]
    new = described(deck, last)
    assert (new.type, new.moves, new.is_borrowed, errors(tmp_path)) == (entry_type, (True, True), False, [])
    assert entries.remove_entry(deck, last) == {copy: (TEMPLATES / "trading/card.yaml").read_bytes()}


def test_a_copied_template_takes_its_fonts_along(tmp_path):
    deck = project(tmp_path, "extends: infection\n")
    templates = templates_of(deck)
    elements = templates.get(deck.cards[0].kind.template, deck.place).elements
    for entry in {entry_id(each.place).template: entry_id(each.place) for each in elements}.values():
        write(set_typed(deck, entry, "if", "true or false"))
    assert [*tmp_path.glob("fonts/*.*tf")] and errors(tmp_path) == []


def test_typing_what_a_field_shows_changes_nothing(deck):
    for entry in (RECT, TEXT, CIRCLE):
        node, _, entry_type = TemplateFile(deck, entry.template).entry(entry)
        for key, value in node.entries().items():
            assert set_typed(deck, entry, key, typed(value, entries.holds_text(key, entry_type))) == {}


def test_a_quoted_value_keeps_its_meaning_when_it_is_edited(deck, tmp_path):
    text = CARD.replace("size: 9", """let: {owner: "Fox's hand"}\n    if: "card.name == 'Fox'\"""")
    write({tmp_path / "templates/card.yaml": text.encode()})
    held = TemplateFile(deck, "card").entry(TEXT)[0].entries()
    assert typed(held["if"]) == "card.name == 'Fox'"
    write(set_typed(deck, TEXT, "if", "card.name == 'Owl'"))
    write(set_typed(deck, TEXT, "let", typed(held["let"].children[0]).replace("Fox", "Owl"), "owner"))
    edited = yaml.safe_load((tmp_path / "templates/card.yaml").read_text())["draw"][1]
    assert (edited["if"], edited["let"]) == ("card.name == 'Owl'", {"owner": "Owl's hand"})


def test_a_name_that_is_no_template_is_refused(deck):
    with pytest.raises(Refused, match="there is no template"):
        entries.remove_entry(deck, EntryId("../cards", 1, 1))
