"""What the Defenders of Soma rulebook says or shows, held against the database."""

from collections import Counter

import pytest
from game_support import BATTLE, SOMA, as_marked, built_in, card, names

from pnp.decks.views import Views
from pnp.games.soma.cures import Roster
from pnp.games.soma.terms import abilities_of


def soma(name):
    return card(built_in(SOMA), name)


def roster():
    return built_in(SOMA).analysed(Roster)


def kills(attacker, *defenders, resistance=()):
    return roster().kills(
        soma(attacker), [*map(soma, defenders)], [soma(f"{name} Resistant") for name in resistance]
    )


def listed(attacker, *fields):
    return names(roster().admitted(soma(attacker), *fields or ("cures", "rewards")))


# Each turn: its fights as (attackers, defenders), the coins spent on default skills, the healers whose own
# skill was paid for, and the purse at its end.
WALKTHROUGH = [
    (
        [
            (["Pertussis"], ["TMP-Sulfa"]),
            (["Staph aureus"], ["Tetra", "Meropenem"]),
            (["Anthrax"], ["Clindamycin"]),
        ],
        0,
        [],
        0,
    ),
    (
        [
            (["Gonorrhea"], ["Ceftriaxone"]),
            (["Mycoplasma"], ["Chloramphenicol"]),
            (["Shigella"], ["TMP-Sulfa"]),
        ],
        1,
        ["Chloramphenicol"],
        1,
    ),
    (
        [
            (["Syphilis", "Staph epidermidis"], ["Pen", "TMP-Sulfa"]),
            (["Resistant Shigella"], ["Ceftriaxone"]),
        ],
        1,
        ["Pen"],
        1,
    ),
    ([(["Tularemia"], ["Chloramphenicol"])], 1, [], 1),
    ([(["B. burgdorferi", "MRSA"], ["Tigecycline"]), (["E. coli"], ["Ceftazidime"])], 0, [], 0),
    ([(["Listeria"], ["Amp", "Gent"]), (["V. cholerae"], ["Erythro"])], 3, [], 1),
    ([(["P. mirabilis"], ["Cipro"]), (["VRSA", "Acinetobacter"], ["Tigecycline"])], 0, [], 1),
    ([(["C. diff"], ["Metro"]), (["MRSE"], ["Vanco"]), (["CRE"], ["Gent"])], 0, ["Metro"], 1),
]


def takings(attacker, defenders):
    """Rewards, less the price of EXPENSIVE."""
    healers, bug = set(map(soma, defenders)), soma(attacker)
    halves = roster().banners(bug, "duo")
    duo = bool(halves) and all(healers.intersection(half.healers) for half in halves)
    rewards = healers & roster().admitted(bug, "rewards").keys()
    return len(rewards) + duo * built_in(SOMA).numbers["duo_reward"] - ("expensive" in abilities_of(bug))


def test_walkthrough_kills_every_attacker_that_it_says():
    fights = [fight for turn in WALKTHROUGH for fight in turn[0]]
    assert [bug for attackers, defenders in fights for bug in attackers if not kills(bug, *defenders)] == []


def test_walkthrough_coins_add_up():
    purse, purses = 0, []
    for fights, default_skills, skilled, _ in WALKTHROUGH:
        purse += 1 - default_skills - sum(soma(name)["skill"].get("pay", 0) for name in skilled)
        for attackers, defenders in fights:
            purse += sum(takings(attacker, defenders) for attacker in attackers)
            purse -= sum(soma(name)["cost"] or 0 for name in defenders)
        purses.append(purse)
    assert purses == [turn[-1] for turn in WALKTHROUGH]


def test_walkthrough_attacks_are_legal():
    healthy = [
        "Pertussis",
        "Anthrax",
        "Mycoplasma",
        "Gonorrhea",
        "Resistant Shigella",
        "Staph Sapro",
        "B. burgdorferi",
        "Listeria",
    ]
    wounded = [
        "Staph aureus",
        "Shigella",
        "Syphilis",
        "Staph epidermidis",
        "Tularemia",
        "E. coli",
        "MRSE",
        "MRSA",
    ]
    wounded += ["V. cholerae", "Typhoid", "P. mirabilis", "VRSA", "Acinetobacter", "CRE", "C. diff"]
    assert [name for name in healthy if soma(name)["attacks"] == "wounded"] == []
    assert [name for name in wounded if soma(name)["attacks"] == "healthy"] == []
    assert all(soma(name)["joins"] for name in ("Staph epidermidis", "MRSA", "Acinetobacter"))


def test_walkthrough_failures_and_resistance():
    assert not kills("Staph aureus", "Tetra")
    assert not kills("Staph aureus", "Meropenem")
    assert not kills("B. burgdorferi", "TMP-Sulfa")
    assert not kills("Listeria", "Gent")
    assert set(listed("Syphilis")).isdisjoint(listed("Staph epidermidis"))
    assert "Gentamicin" in listed("E. coli")
    assert kills("MRSA", "Tigecycline", resistance=["TMP-Sulfa"])
    assert kills("Acinetobacter", "Tigecycline", resistance=["Pen/Ceph"])
    for healer in ("TMP-Sulfa", "Chloramphenicol", "Amp", "Ceftriaxone"):
        assert kills("Typhoid", healer)
        assert not kills("Typhoid", healer, resistance=["TMP-Sulfa", "Chloramphenicol", "Pen/Ceph"])


def test_escape_artist_needs_a_reward_or_two_colours_that_are_not_resisted():
    assert not kills("Staph aureus", "Tetra", "Doxy")
    assert not kills("Staph aureus", "Tetra", "Cipro")
    assert not kills("Staph aureus", "Tetra", "Meropenem", resistance=["Tetracycline"])
    assert not kills("Staph aureus", "Cefazolin", resistance=["Pen/Ceph"])
    assert kills("Staph aureus", "Oxacillin", resistance=["Pen/Ceph"])
    assert not kills("Staph aureus", "Vanco", "TMP-Sulfa")


def test_three_defenders_kill_two_escape_artists(tmp_path):
    deck = as_marked(
        tmp_path,
        """
        extends: soma
        cards:
          - {name: A, kind: pestilence, class: provoker, abilities: [escape artist], cures: [pink 2, gray 2]}
          - {name: B, kind: pestilence, class: provoker, abilities: [escape artist], cures: [pink 2, yellow 2]}
        """,
    )
    table = deck.analysed(Roster)
    pink, gray, yellow = (table.banner(sigil).healers[0] for sigil in ("pink 2", "gray 2", "yellow 2"))
    assert [table.kills(card(deck, name), [pink, gray, yellow]) for name in "AB"] == [True, True]
    assert [table.kills(card(deck, name), [pink, gray]) for name in "AB"] == [True, False]


def test_questions_and_answers():
    yellows = ["Amikacin", "Gentamicin", "Tobramycin"]
    assert listed("A.R.E.", "duo") == [*yellows, "Vancomycin"]
    assert listed("Klebsiella", "duo") == sorted([*yellows, "Cefepime"])
    assert not kills("Klebsiella", *yellows)
    assert kills("Klebsiella", "Cefepime")
    assert kills("Nocardia", "Meropenem")
    assert kills("P. mirabilis", "Cipro")
    assert not kills("P. mirabilis", "Cipro", resistance=["Fluoroquinolone"])


def test_stated_sigils():
    stated = {"Gent": "yellow 3", "Amp": "blue 2", "Cefepime": "light blue 4", "Oxacillin": "black 4"}
    stated |= {"TMP-Sulfa": "black 5", "Chloramphenicol": "black 6"}
    assert {name: soma(name)["sigil"] for name in stated} == stated
    assert all(
        roster().banner(sigil).healers for sigil in ("gray 2", "gray 3", "pink 2", "yellow 2", "green 3")
    )


def test_stated_occupations_and_skills():
    hired = [healer for healer in roster().healers if healer["occupation"] == "mercenary"]
    flying = [*roster().banner("any red").healers, *roster().banner("any orange").healers]
    assert names(hired) == sorted([*names(flying), "Tigecycline", "Linezolid"])
    assert [soma(name)["occupation"] for name in ("Oxacillin", "Chloramphenicol", "Erythro")] == [
        "guardian",
        "teacher",
        "teacher",
    ]
    assert soma("Pen")["skill"] == {"pay": 1, "draw": 2}
    assert soma("Chloramphenicol")["skill"] == {"teach": 1}
    assert soma("Metro")["skill"] == {"pay": 1, "reshuffle": True, "draw": 2}
    assert all(soma(name)["skill"]["pay"] for name in ("Clindamycin", "Ceftazidime", "Oxacillin"))
    assert (soma("Rifampin")["escort"], soma("Rifampin")["shuns"]) == (True, ("Linezolid",))


@pytest.mark.parametrize(
    ("value", "attackers"),
    {
        "provoker": ["Pertussis", "Anthrax", "E. faecalis", "E. coli"],
        "opportunist": ["Staph aureus", "P. mirabilis"],
        "mutant": ["MRSA", "MRSE", "VRSA", "CRE", "C. diff", "Resistant Shigella", "ESBL E. coli", "VRE"],
        "contagious": ["Pertussis", "Typhoid"],
        "escape artist": ["Staph aureus", "Acinetobacter"],
        "assassin": ["Anthrax", "Syphilis"],
        "masked": ["Mycoplasma", "B. burgdorferi"],
        "thief": ["Shigella", "Tularemia"],
        "non-virulent": ["Staph Sapro"],
        "banisher": ["E. coli"],
        "expensive": ["MRSE", "Nocardia"],
        "spy": ["V. cholerae"],
        "necromancer": ["P. mirabilis"],
        "betrayer": ["C. diff"],
    }.items(),
)
def test_stated_classes_and_abilities(value, attackers):
    assert [name for name in attackers if value not in (soma(name)["class"], *abilities_of(soma(name)))] == []


def test_walkthrough_mutations_and_no_others():
    dead = [attacker for turn in WALKTHROUGH[:-1] for attackers, _ in turn[0] for attacker in attackers]
    assert {name: soma(name)["mutates_to"] for name in dead if soma(name)["mutates_to"]} == {
        "Staph aureus": ("MRSA",),
        "Shigella": ("Resistant Shigella",),
        "Staph epidermidis": ("MRSE",),
        "Resistant Shigella": ("CRE",),
        "MRSA": ("VRSA",),
        "E. coli": ("ESBL E. coli",),
    }
    assert "VRE" in soma("E. faecalis")["mutates_to"]
    assert names(each for each in roster().attackers if each["final_boss"]) == ["CRE", "VRSA"]
    assert names(each for each in roster().attackers if each["last_turn"]) == ["C. diff"]


def test_box_contents():
    deck = built_in(SOMA)
    kinds = Counter(each["side"] or each.kind.name for each in deck.cards if each.kind.name == "enchantment")
    assert min(kinds["apothecary"], kinds["pestilence"]) >= 4
    assert (
        len(roster().attackers) >= 48 and len(roster().healers) >= 40 and len(deck.of_kind("villager")) >= 12
    )
    added = ["Ceftazidime / Avibactam", "Daptomycin", "Doripenem", "Fidaxomicin", "Omadacycline", "Polymyxin"]
    added += [
        "Rifampin",
        "Brucella",
        "R. prowazeckii",
        "V. vulnificus",
        "XDR Typhoid",
        "Altruist",
        "Study Cover",
    ]
    assert [name for name in added if not deck.find(name)] == []
    assert {each["blocks"]: each["cubes"] for each in deck.of_kind("resistance")} == {
        ("blue", "light blue"): 3,
        **{(sigil,): 2 for sigil in ("green", "gray", "pink", "yellow", "black 5", "black 6")},
    }


def test_villagers_and_enchantments():
    def barred(name):
        return {str(banner.sigil) for banner in roster().banners(soma(name), "bars")}

    assert barred("Pregnant Villager") == {"any green", "black 5", "black 6"}
    assert barred("Allergic Villager") == {"any red", "any blue", "any light blue", "any orange", "black 4"}
    benefits = [each["benefit"] for each in built_in(SOMA).of_kind("villager")]
    stated = [{"cheaper": "orange"}, {"no_resistance": True}, {"draw": 2}, {"recover": 1}, {"add_cube": 1}]
    assert [benefit for benefit in stated if benefit not in benefits] == []
    assert soma("Beginner")["effect"] == {"start_with": ("Penicillin", "Clindamycin", "Tetracycline")}
    assert soma("Smaller Hand Size")["effect"] == {"hand_limit": 6}


def test_statistics():
    views = built_in(SOMA).analysed(Views).cards
    assert Counter(each["class"] for each in roster().attackers) == {
        "provoker": 31,
        "opportunist": 13,
        "mutant": 12,
    }
    # C. diff alone, with a reward.
    assert views[soma("Fidaxomicin")]["stats"] == {"p": 0, "o": 0, "m": 8, "r": 1}
    # Strep pyogenes; both staphylococci, with rewards.
    assert views[soma("Oxacillin")]["stats"] == {"p": 3, "o": 15, "m": 0, "r": 2}
    # E. coli and Plague by star; Enterobacter and Pseudomonas; MDR Pseudomonas. Half of a DUO is no cure.
    assert views[soma("Tobramycin")]["stats"] == {"p": 6, "o": 15, "m": 8, "r": 0}


def test_statistics_count_copies(tmp_path):
    deck = as_marked(tmp_path, "extends: soma\nchange: {C. diff: {count: 5}}")
    assert Views(deck).cards[card(deck, "Fidaxomicin")]["stats"] == {"p": 0, "o": 0, "m": 31, "r": 5}


@pytest.mark.parametrize("game", [SOMA, BATTLE])
def test_stated_and_invented_name_what_the_card_has(game):
    def holds(each, fact):
        field, _, item = fact.partition("=")
        if field == "cures":
            return soma(item) in roster().cured_by(each)
        return item in each[field] if item else field in each.values

    facts = [(each, fact) for each in built_in(game).cards for fact in (*each["stated"], *each["invented"])]
    assert len(facts) > 150
    assert [(each.name, fact) for each, fact in facts if not holds(each, fact)] == []


def test_dated_cures_are_plain_cures():
    dated = [(each, healer) for each in roster().attackers for healer in roster().admitted(each, "dated")]
    assert dated
    assert [(each, healer) for each, healer in dated if healer not in roster().admitted(each, "cures")] == []
