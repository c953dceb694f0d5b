"""Constraints: each sort of test holds on a sound deck, and fails with a located finding."""

import pytest
from click.testing import CliRunner
from project_support import CARDS, POND, as_marked, messages, project

import pnp
from pnp.cli import main

TADPOLE, ROACH, PIKE, CONSTRAINT = 13, 14, 15, 17


def judged(folder, constraint):
    path = project(folder, POND, CARDS, f"constraints:\n  - {{name: Our Rule, {constraint}}}\n")
    return [(found.rule, found.line, found.message) for found in pnp.check(path)]


@pytest.mark.parametrize(
    "constraint",
    [
        "kind: animal, each: card.size <= numbers.hand",
        "kind: animal, for: prey in card.eats, each: prey.size < card.size",
        "kind: animal, unique: [group, size]",
        "kind: animal, unique: size, per: group",
        "count: 10",
        "kind: animal, where: card.size > 1, count: {min: 2, max: numbers.hand - 1}",
        "kind: animal, sum: size, is: 14",
        "kind: animal, sum: card.size / 10, is: 1.4",
        "kind: animal, per: size, count: '{{ [0, 6, 2, 0, 1][group] }}'",
        "kind: place, named_by: animal.home",
        "box: {animal: 9, place: {min: 1}}",
        "deck: deck.animal | copies > numbers.hand",
    ],
)
def test_a_constraint_that_holds(tmp_path, constraint):
    assert judged(tmp_path, constraint) == []


@pytest.mark.parametrize(
    ("constraint", "failures"),
    [
        ("kind: animal, each: 'card.size < 4'", [(PIKE, "`card.size < 4` is not true of Pike")]),
        ("kind: animal, unique: group", [(PIKE, "Pike has the same `group` as Roach")]),
        ("unique: home", [(ROACH, "Roach has the same `home` as Tadpole")]),
        ("kind: animal, count: 10", [(CONSTRAINT, "the count of animal cards is 9, and should be 10")]),
        (
            "kind: animal, per: group, count: {min: 1, max: 5}",
            [
                (CONSTRAINT, "the count of animal cards for bird is 0, and should be 1 to 5"),
                (CONSTRAINT, "the count of animal cards for frog is 6, and should be 1 to 5"),
            ],
        ),
        (
            "kind: animal, sum: size, is: {max: 13}",
            [(CONSTRAINT, "the sum of `size` is 14, and should be at most 13")],
        ),
        (
            "kind: animal, named_by: animal.eats, is: 1",
            [
                (TADPOLE, "Tadpole is named 2 times under `eats` of animal cards, and should be 1"),
                (PIKE, "Pike is named 0 times under `eats` of animal cards, and should be 1"),
            ],
        ),
        ("box: {place: 2}", [(CONSTRAINT, "the box's count for place is 1, and should be 2")]),
        ("deck: not deck.place", [(CONSTRAINT, "`not deck.place` is not true of the deck")]),
        ("count: 3, message: '{{ found }}, not {{ wanted }}'", [(CONSTRAINT, "10, not 3")]),
    ],
)
def test_a_constraint_that_fails(tmp_path, constraint, failures):
    assert judged(tmp_path, constraint) == [("our-rule", *failure) for failure in failures]


@pytest.mark.parametrize(
    ("constraint", "words"),
    [
        ("kind: animal", "has no test"),
        ("count: 1, unique: size", "has 2 tests"),
        ("kind: animl, count: 1", "there is no kind `animl`"),
        ("unique: sise", "there is no field `sise`"),
        ("sum: size", "needs `is`"),
        ("box: {animal: 9}, per: size", "`per` does not go with `box`"),
        ("named_by: home", "names no field"),
        ("kind: animal, each: card.sise > 0", "did you mean `size`?"),
        ("kind: animal, each: card.home.wet", "this is empty"),
        ("kind: animal, where: 'false', each: card.size >", "cannot be read"),
        ("each: card.name.__class__", "there is no `__class__`"),
    ],
)
def test_a_mistake_in_a_constraint_is_one_finding_at_its_line(tmp_path, constraint, words):
    ((rule, line, message),) = judged(tmp_path, constraint)
    assert rule in ("declaration", "template") and line == CONSTRAINT and words in message


def test_a_finding_points_at_the_field_and_is_worded_by_the_constraint(tmp_path):
    game = """
        game: duel
        kinds: {spell: {fields: {cost: number, power: number}}}
        constraints:
          - name: fair-price
            each: card.power <= 2 * card.cost
            severity: warning
            message: "{{ card.name }} is too strong for {{ card.cost }}"
            hint: charge more
            about: Power is at most twice the cost.
        cards:
          - name: Bolt
            cost: 1
            power: 3  # <- fair-price warning
          - {name: Gift, cost: 0, power: 9, silence: [fair price]}
    """
    path = project(tmp_path, game)
    (finding,) = as_marked(path)
    assert (finding.card, finding.message, finding.hint) == (
        "Bolt",
        "Bolt is too strong for 1",
        "charge more",
    )
    explained = CliRunner().invoke(main, ["explain", "fair-price", "--file", str(path)]).output
    assert "Power is at most twice the cost." in explained


def test_a_card_that_could_not_be_read_is_reported_once(tmp_path):
    cards = CARDS.replace("count: 6}", "count: six}  # <- bad-value error")
    constraints = "constraints: [{name: a, box: {animal: 9}}, {name: b, kind: animal, sum: size, is: 14}]\n"
    as_marked(project(tmp_path, POND, cards, constraints))


def test_a_constraint_cannot_take_a_rules_name(tmp_path):
    as_marked(project(tmp_path, POND, "constraints: [{name: picture, count: 0}]  # <- declaration error\n"))


def test_an_overlay_is_held_to_the_games_constraints_at_its_own_line(tmp_path):
    project(tmp_path, POND, CARDS, "constraints: [{name: contents, box: {animal: 9}}]\n")
    overlay = "extends: cards.yaml\nchange:\n  Roach: {count: 3}  # <- contents error\n"
    assert messages(project(tmp_path, overlay, name="more.yaml")) == [
        "the box's count for animal is 10, and should be 9"
    ]


def test_an_overlay_on_a_built_in_game_can_add_constraints(tmp_path):
    overlay = """
        extends: card-battle
        constraints: [{name: no-jokes, each: "'joke' not in (card.flavor or '')"}]
        change:
          Doxycycline: {flavor: A joke.}  # <- no-jokes error
    """
    as_marked(project(tmp_path, overlay))


def test_constraints_share_one_allowance_of_work(tmp_path):
    endless = "constraints:\n  - {name: a, for: n in range(999999), each: n >= 0}  # <- limit error\n"
    as_marked(project(tmp_path, POND, CARDS, endless))


@pytest.mark.parametrize(
    "constraint",
    [
        "kind: animal, each: '{{ card.size }} < 4'",
        "kind: animal, where: card.home is none, each: card.size < 4",
        "kind: animal, each: \"card.name not in deck.animal | selectattr('size', '>', 3) | map('name')\"",
    ],
)
def test_other_ways_to_write_a_test_mean_the_same(tmp_path, constraint):
    assert [line for _, line, _ in judged(tmp_path, constraint)] == [PIKE]


@pytest.mark.parametrize(
    ("test", "words"),
    [
        ("card.group != 'Fish'", "`group` is never `Fish`"),
        ("card.kind != 'animals'", "`kind` is never `animals`"),
        ("card.wet != 'yes'", "`wet` is a flag"),
        ("not deck.animal | selectattr('group', 'fsh')", "`group` is never `fsh`"),
        ("not deck.animal | selectattr('sise')", "did you mean `size`?"),
        ("size < 4", "did you mean `card.size`?"),
    ],
)
def test_a_misspelling_cannot_make_a_test_of_nothing(tmp_path, test, words):
    ((rule, line, message),) = judged(tmp_path, f'kind: animal, each: "{test}"')
    assert (rule, line) == ("declaration", CONSTRAINT) and words in message


def test_an_amount_may_be_a_range(tmp_path):
    assert judged(tmp_path, "count: 5-10") == []
    assert judged(tmp_path, "count: 40 to 60")[0][2].endswith("is 10, and should be 40 to 60")


def test_a_test_that_cannot_be_made_names_the_card(tmp_path):
    path = project(tmp_path, POND, CARDS, "constraints: [{name: a, kind: animal, each: card.home.wet}]\n")
    assert [found.hint.endswith("(met on the card `Pike`)") for found in pnp.check(path)] == [True]


def test_a_message_without_a_hint_is_followed_by_its_test(tmp_path):
    constraint = "constraints: [{name: a, kind: animal, each: card.size < 4, message: too big}]\n"
    (found,) = pnp.check(project(tmp_path, POND, CARDS, constraint))
    assert found.hint == "change the card so that `card.size < 4` is true"
