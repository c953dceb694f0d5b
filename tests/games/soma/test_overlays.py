"""Overlays on Defenders of Soma. A comment such as `# <- duo error` marks each expected finding."""

import pytest
from game_support import SOMA, as_marked, built_in, card, findings, loaded, names
from load_support import run, write
from support import page_texts

from pnp.decks.views import Views
from pnp.games.soma.cures import Roster
from pnp.pipeline.changes import changes

CASES = {
    "only cure removed": """
        change: {Gonorrhea: {flavor: And another.}}
        remove: [Cefixime, Ceftriaxone]  # <- incurable error
        """,
    "last of a star removed": """
        change: {Strep pyogenes: {cures: [any gray], rewards: [], duo: []}}
        remove: [Erythro, Azithro, Clinda, Clarithro]  # <- incurable error
        """,
    "escape artist left one colour": """
        change: {Doxycycline: {flavor: Another line.}}
        remove: [Gentamicin, Rifampin, TMP-SMX]  # <- escape-artist error
        """,
    "made an escape artist": """
        change:
          Ceftriaxone: {flavor: Another line.}
          Gonorrhea:
            cures: [Cefixime, Ceftriaxone]  # <- escape-artist error
            rewards: []
            abilities: [escape artist]
        """,
    "precursor removed": """
        change: {MRSA: {flavor: Another line.}}
        remove: [Staph aureus]  # <- unreachable-mutant error
        """,
    "mutation taken off": """
        change:
          Typhoid:
            flavor: Another line.
            mutates_to: []  # <- unreachable-mutant error
        """,
    "mutant made a provoker": """
        change:
          XDR Typhoid:
            flavor: Another line.
            class: provoker  # <- mutation-target error
        """,
    "only foe removed": """
        remove: [C. diff]  # <- idle-healer warning
        """,
    "only banner taken off": """
        change:
          C. diff:
            flavor: Another line.
            rewards: [Vancomycin]  # <- idle-healer warning
        """,
    "new cards that nothing leads to": """
        cards:
          - {name: Telavancin, kind: apothecary, sigil: black}  # <- idle-healer warning
          - {name: Horror, kind: pestilence, class: mutant, cures: [any red]}  # <- unreachable-mutant error
        """,
    "own reference to a removed card": """
        remove: [Polymyxin, MRSE, Brucella]
        cards:
          - name: Bug
            kind: pestilence
            class: provoker
            cures: [Polymyxin]  # <- unknown-sigil error
            mutates_to: MRSE  # <- mutation-target error
          - {name: Telavancin, kind: apothecary, sigil: black, treats: [Brucella]}  # <- unknown-card error
        """,
    "sigil of a later healer taken": """
        change:
          Amikacin: {sigil: yellow 3}  # <- healer-sigil error
        """,
    "name of a later card taken": """
        change:
          Anthrax:
            flavor: Another line.
            aliases: [Plague]  # <- duplicate-name error
        """,
    "healer added twice": """
        cards:
          - {name: Levo, kind: apothecary, sigil: pink, treats: [Anthrax, Plague]}  # <- duplicate-name error
          - {name: Vanco, kind: apothecary, sigil: black, treats: [MRSE]}  # <- duplicate-name error
        """,
    "class changed under its target": """
        change:
          Anthrax:
            abilities: []
            class: opportunist  # <- attack-target error
        """,
    "DUO left without a start": """
        change:
          Listeria:
            flavor: Another line.
            cures: [TMP-SMX]  # <- duo error
        """,
    "resistance card removed": """
        remove: [Macrolide Resistant]  # <- resistance-set error
        """,
    "eighth resistance card": """
        cards:
          - {name: Red Resistant, kind: resistance, blocks: [red], cubes: 2}  # <- resistance-set error
        """,
    "house rule on one card": """
        change:
          Macrolide Resistant: {cubes: 3, house_rules: [resistance-cubes]}
          Pen/Ceph Resistant: {cubes: 4}  # <- resistance-cubes error
        """,
    "silence on one card": """
        change:
          Nocardia: {abilities: [thief], silence: [ability-class]}
          Serratia: {abilities: [thief]}  # <- ability-class warning
        """,
    "silence on the deck": """
        silence: [Ability Class]
        change:
          Serratia: {abilities: [thief]}
          Nocardia: {attacks: any}  # <- attack-target error
        """,
    "a misprint cannot be silenced": """
        silence: [unknown-ability]  # <- unknown-rule error
        change:
          Serratia: {abilities: [flying]}  # <- unknown-ability error
        """,
    "a silenced colour hides nothing else": """
        silence: [colour-family, ineffective-drug]
        cards:
          - {name: Gemifloxacin, kind: apothecary, sigil: red}  # <- mercenary error
          - {name: Bug, kind: pestilence, class: provoker, cures: [pink 9]}  # <- unknown-sigil error
        """,
    "more turns than cards": """
        numbers: {pestilence_draw: 6}
        remove: [Anthrax]  # <- too-few-cards warning
        """,
    "rename, and remove a cure": """
        change: {Syphilis: {name: Lues}, Rifampin: {name: Rif}, Beginner: {name: Novice}}
        remove: [Tetracycline, Linezolid]
        """,
    "rename what others name": """
        change: {MRSA: {name: Golden Tyrant}, Cefixime: {name: Suprax}}
        """,
}


@pytest.mark.parametrize("text", CASES.values(), ids=CASES)
def test_findings(tmp_path, text):
    as_marked(tmp_path, f"        extends: soma{text}")


MIDDLE = """
    extends: soma
    cards:
      - {name: Bug, kind: pestilence, class: provoker, cures: [Pen], mutates_to: Worse}
      - {name: Worse Bug, aliases: [Worse], kind: pestilence, class: mutant, cures: [Elixir]}
      - {name: Elixir, kind: apothecary, sigil: black}
    change: {Meropenem: {cost: 2}}
    remove: [Cefixime]
    """


@pytest.mark.parametrize(
    "line",
    [
        "remove: [Bug]  # <- unreachable-mutant error",
        "remove: [Worse Bug]  # <- idle-healer warning",
        "remove: [Elixir]  # <- incurable error",
        "remove: [Ceftriaxone]  # <- incurable error",
        "remove: [Worse Bug, Elixir]",
        "change: {Worse Bug: {mutates_to: Worse}}  # <- mutation-cycle error",
    ],
)
def test_overlay_on_overlay_is_blamed_for_its_own_edit(tmp_path, line):
    as_marked(tmp_path, MIDDLE, "middle.yaml")
    as_marked(tmp_path, f"extends: middle.yaml\n{line}")


def test_mistake_of_the_overlay_beneath_stays_in_its_file(tmp_path):
    loaded(tmp_path, "extends: soma\n\nremove: [Typhoid, Cefixime, Ceftriaxone]", "middle.yaml")
    found = findings(loaded(tmp_path, "extends: middle.yaml"))
    assert [(each.rule, each.file, each.line) for each in found] == [
        (rule, str(tmp_path / "middle.yaml"), 3) for rule in ("unreachable-mutant", "incurable")
    ]


def test_overlay_on_overlay_prints_what_both_changed(tmp_path):
    as_marked(tmp_path, MIDDLE, "middle.yaml")
    deck = as_marked(tmp_path, "extends: middle.yaml\nchange: {Linezolid: {cost: 2}}")
    assert {"Bug", "Meropenem", "Gonorrhea", "Linezolid"} < set(names(changes(deck).reasons))


def overlay(folder, text):
    return as_marked(folder, f"extends: soma\n{text}")


def reasons(deck):
    return {each.name: reason for each, reason in changes(deck).reasons.items()}


def test_remove_takes_references_along(tmp_path):
    deck = overlay(tmp_path, "remove: [Chloramphenicol, Linezolid, Tetracycline, Ampicillin, A.R.E.]")
    assert card(deck, "Tularemia")["cures"] == ("Ciprofloxacin", "Levofloxacin", "Doxycycline")
    assert (
        card(deck, "Tularemia")["dated"]
        == card(deck, "Rifampin")["shuns"]
        == card(deck, "Listeria")["duo"]
        == ()
    )
    assert card(deck, "Listeria")["cures"] == ("any blue", "TMP-SMX", "Meropenem")
    assert card(deck, "E. faecalis")["mutates_to"] == ("VRE",)
    assert card(deck, "Pregnant Villager")["bars"] == ("any green", "TMP-SMX")
    assert card(deck, "Beginner")["effect"] == {"start_with": ("Penicillin", "Clindamycin")}
    assert changes(deck).removed == [
        "Tetracycline",
        "Ampicillin",
        "Linezolid",
        "Chloramphenicol",
        "A.R.E.",
        "Chloramphenicol Resistant",
    ]


def test_enchantment_goes_with_the_last_healer_that_it_names(tmp_path):
    assert "Beginner" in changes(overlay(tmp_path, "remove: [Pen, Clinda, Tetra]")).removed


def test_resistance_card_goes_with_the_last_healer_that_it_blocks(tmp_path):
    middle = as_marked(tmp_path, "extends: soma\nremove: [Pen, Amp, Amox]", "middle.yaml")
    assert card(middle, "Pen/Ceph Resistant")["blocks"] == ("blue", "light blue")
    light_blue = ", ".join(names(middle.analysed(Roster).banner("any light blue").healers))
    deck = as_marked(tmp_path, f"extends: middle.yaml\nremove: [Gonorrhea, {light_blue}]")
    assert deck.find("Pen/Ceph Resistant") is None


def test_colour_alone_gets_a_number_that_no_card_has_had(tmp_path):
    deck = overlay(
        tmp_path,
        """remove: [Moxifloxacin]
cards:
  - {name: Gemifloxacin, kind: apothecary, sigil: pink}
  - {name: Ofloxacin, kind: apothecary, sigil: Pink}
  - {name: Azlocillin, silence: [unknown-drug], kind: apothecary, sigil: dark blue}
  - {name: Nafcillin, kind: apothecary, sigil: blue 7, silence: [ineffective-drug]}""",
    )
    assert [each["sigil"] for each in deck.cards[-4:]] == ["pink 4", "pink 5", "blue 8", "blue 7"]


def test_treats_changes_only_attackers_that_no_star_covers(tmp_path):
    deck = overlay(
        tmp_path, "cards: [{name: Gemifloxacin, kind: apothecary, sigil: pink, treats: [Plague, cholera]}]"
    )
    assert reasons(deck) == {"V. cholerae": "changed cures", "Gemifloxacin": "new"}
    views = Views(deck).cards
    assert all("Gemifloxacin" in views[card(deck, name)]["cured_by"] for name in ("Plague", "V. cholerae"))


@pytest.mark.parametrize(
    ("text", "printed"),
    [
        ("change: {Meropenem: {cost: 2}}", {"Meropenem": "changed cost"}),
        ("change: {Meropenem: {cost: 1, silence: [duo]}}", {}),
        ("remove: [Brucella]", {}),
        ("remove: [Fidaxomicin]", {"C. diff": "changed rewards"}),
        ("remove: [MRSE]", {"Staph epidermidis": "changed mutates_to"}),
        ("cards: [{name: Bug, kind: pestilence, class: provoker, rewards: [Pen]}]", {"Bug": "new"}),
        (
            "change: {Fidaxomicin: {sigil: black 20}}",
            {"Fidaxomicin": "changed sigil", "C. diff": "changed banners"},
        ),
        ("change: {MRSE: {name: Slime}}", {"Slime": "new", "Staph epidermidis": "changed mutations"}),
    ],
)
def test_what_is_printed(tmp_path, text, printed):
    assert reasons(overlay(tmp_path, text)) == printed


def test_house_rule_reaches_the_reminders(tmp_path):
    deck = overlay(tmp_path, "house_rules: [resistance-cubes]\nchange: {Macrolide Resistant: {cubes: 5}}")
    assert (Views(built_in(SOMA)).deck["cubes"], Views(deck).deck["cubes"]) == (15, 18)
    assert [each["name"] for each in Views(deck).deck["resistance"] if each["house_rule"]] == [
        "Macrolide Resistant"
    ]


def test_class_gives_the_defaults(tmp_path):
    deck = overlay(
        tmp_path,
        """cards:
  - {name: A, kind: pestilence, class: provoker, cures: [Pen]}
  - {name: B, kind: pestilence, class: opportunist, cures: [Pen]}""",
    )
    assert [(each["attacks"], each["joins"]) for each in deck.cards[-2:]] == [
        ("any", False),
        ("wounded", True),
    ]


def test_an_occupation_that_was_not_written_follows_a_changed_skill(tmp_path):
    deck = as_marked(tmp_path, "extends: soma\nchange: {Doxy: {skill: {teach: 1}}, Pen: {skill: {teach: 1}}}")
    occupations = [card(deck, name)["occupation"] for name in ("Doxy", "Pen", "Levo")]
    assert occupations == ["teacher", "researcher", "researcher"]


@pytest.mark.parametrize(
    ("name", "change", "occupation", "skill"),
    [
        ("Doxy", "occupation: teacher", "teacher", None),
        ("Azithro", "name: Zed, occupation: guardian", "guardian", None),
        ("Levo", "occupation: mercenary, cost: 1", "mercenary", None),
        ("Cefepime", "sigil: red, cost: 1", "mercenary", None),
        ("Doxy", "skill: null", None, None),
        ("Doxy", "occupation: researcher", "researcher", {"search": 1}),
        ("Doxy", "occupation: teacher, skill: {search: 2}", "teacher", {"search": 2}),
        ("Pen", "occupation: teacher", "teacher", {"pay": 1, "draw": 2}),
    ],
)
def test_another_occupation_drops_only_a_skill_that_the_release_lacked(
    tmp_path, name, change, occupation, skill
):
    healer = card(loaded(tmp_path, f"extends: soma\nchange: {{{name}: {{{change}}}}}").decks[0], name)
    assert (healer["occupation"], healer["skill"]) == (occupation, skill)


def test_a_mercenary_with_a_skill_prints_two_sentences(tmp_path):
    deck = write(tmp_path / "mine.yaml", "extends: soma\nchange: {Pen: {occupation: mercenary, cost: 1}}")
    assert run("build", str(deck), "--out", str(tmp_path)).exit_code == 0
    text = " ".join(page_texts(tmp_path / "mine" / "cards.pdf"))
    assert "MERCENARY Pay 1 coin: draw 2 cards. Costs 1 coin to play" in text
