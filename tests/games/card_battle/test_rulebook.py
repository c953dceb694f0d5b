"""What the Card Battle rulebook says, held against the database."""

import csv

import yaml
from game_support import BATTLE, built_in, card, document, names

import pnp
from pnp.decks.views import Views
from pnp.resources import DATABASE

COSTS = {
    ("pestilence", 1): (
        "B. fragilis, Contaminated Hand, E. coli, K. pneumoniae, N. gonorrhoeae, N. meningitidis, P. "
        "mirabilis, S. aureus, S. epidermidis, S. pneumoniae, S. pyogenes, T. pallidum"
    ),
    ("pestilence", 2): ("C. burnetii, P. multocida, S. typhi"),
    ("pestilence", 3): (
        "B. anthracis, B. cereus, B. pertussis, C. jejuni, Catch a Cold, Cross Resistance, Decompose, E."
        " faecalis, N. asteroides, Resistance Plasmid, V. cholerae, Y. pestis"
    ),
    ("pestilence", 4): (
        "A. baumannii, B. burgdorferi, B. henselae, C. perfringens, F. tularensis, H. influenzae, H. "
        "pylori, L. monocytogenes, L. pneumophila, M. pneumoniae, MRSA, P. aeruginosa, Poverty & Filth, "
        "Reinfection, S. saprophyticus, Shigella"
    ),
    ("pestilence", 5): ("C. difficile, F. necrophorum, Life Cycle, Outbreak, R. rickettsii, VRE, VRSA"),
    ("apothecary", 2): (
        "Aztreonam, Broad Spectrum Therapy, Cefazolin, Clindamycin, Metronidazole, Penicillin"
    ),
    ("apothecary", 3): (
        "Amoxicillin/clavulanate, Ampicillin, Ampicillin/sulbactam, Azithromycin, Ceftazidime, "
        "Chloramphenicol, Erythromycin, Gentamicin, Preventative Therapy, Shot in the Dark, The Healing "
        "Arts, Tobramycin"
    ),
    ("apothecary", 4): (
        "Adverse Side Effects, Cefepime, Ceftriaxone, Doxycycline, Levofloxacin, "
        "Piperacillin/tazobactam, Tetracycline, Ticarcillin/clavulanate, Trimethoprim/sulfamethoxazole, "
        "Vancomycin"
    ),
    ("apothecary", 5): (
        "Ciprofloxacin, Epidemiological Forecast, Imipenem/cilastatin, Revitalize, Tigecycline, "
        "Unconventional Therapy"
    ),
}
# Each row's digits in column order, with a bar where the rulebook's chart turns the page.
DIGITS = {
    "A. baumannii": "222|222",
    "B. anthracis": "121|221",
    "B. burgdorferi": "22|21",
    "B. cereus": "22|2222",
    "B. fragilis": "2122|11211",
    "B. henselae": "122|21",
    "B. pertussis": "2|22",
    "C. burnetii": "2222|2222",
    "C. difficile": "|11",
    "C. jejuni": "2222|22",
    "C. perfringens": "22|222",
    "E. coli": "1111111|111111111",
    "E. faecalis": "21|2112",
    "F. necrophorum": "2|2",
    "F. tularensis": "222|21",
    "H. influenzae": "21221211|211111122",
    "H. pylori": "2|22",
    "K. pneumoniae": "111111|11112111",
    "L. monocytogenes": "21|22",
    "L. pneumophila": "12|2",
    "M. pneumoniae": "22|21",
    "MRSA": "|111",
    "N. asteroides": "222|222",
    "N. gonorrhoeae": "22111|21112112",
    "N. meningitidis": "2112|11111111",
    "P. aeruginosa": "1111|112111",
    "P. mirabilis": "2111111|1111111",
    "P. multocida": "2222|111112",
    "R. rickettsii": "11|1",
    "S. aureus": "11221221|211111111",
    "S. epidermidis": "1221|21122122",
    "S. pneumoniae": "112211222|1111121111",
    "S. pyogenes": "12212221|222",
    "S. saprophyticus": "1121|2",
    "S. typhi": "211|111112",
    "Shigella": "2222|2",
    "T. pallidum": "1|12",
    "V. cholerae": "2222|211",
    "VRE": "2|1",
    "VRSA": "|22",
    "Y. pestis": "222|211",
}
LINES = ("first_line", "second_line")


def test_all_84_costs():
    stated = {name: price for price, listed in COSTS.items() for name in listed.split(", ")}
    assert len(stated) == 84
    assert {each.name: (each["side"], each["cost"]) for each in built_in(BATTLE).cards} == stated
    assert sum(each.count for each in built_in(BATTLE).cards) == 84


def test_built_chart_reads_back_to_the_surviving_digits(tmp_path):
    pnp.build(DATABASE, BATTLE, only="chart", out=tmp_path)
    header, *rows = csv.reader((tmp_path / BATTLE / "chart.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (len(rows), len(header)) == (41, 27)
    assert header[1:] == sorted(header[1:])
    assert header[13:15] == ["Doxycycline", "Erythromycin"]
    assert {row[0]: "".join([*row[1:14], "|", *row[14:]]) for row in rows} == DIGITS


def test_each_pairing_is_stated_once_and_listed_on_both_cards():
    deck = built_in(BATTLE)
    stated = [
        (entry["name"], line, other)
        for entry in yaml.load(document(BATTLE), yaml.CSafeLoader)["cards"]
        for line in LINES
        for other in entry.get(line, ())
    ]
    assert len({frozenset(pairing[::2]) for pairing in stated}) == len(stated) == 303
    views = Views(deck).cards
    listed = [
        (each.name, line, other)
        for each in deck.of_kind("combatant")
        for line in LINES
        for other in views[each][line]
    ]
    assert sorted(listed) == sorted(stated + [pairing[::-1] for pairing in stated])


def test_dated_names_only_pairings():
    combatants = built_in(BATTLE).of_kind("combatant")
    assert [
        each for each in combatants if set(each["dated"]) - {*each["first_line"], *each["second_line"]}
    ] == []


def test_misspellings_are_aliases():
    meant = {
        "C. burnetti": "C. burnetii",
        "S. typhii": "S. typhi",
        "B. ceres": "B. cereus",
        "A. baumanii": "A. baumannii",
    }
    assert {name: card(built_in(BATTLE), name).name for name in meant} == meant


def test_timings_and_abilities():
    deck = built_in(BATTLE)
    timed = {
        "preparation": "Poverty & Filth, Revitalize, Unconventional Therapy",
        "tricks": "Adverse Side Effects, Catch a Cold, Contaminated Hand, Cross Resistance, Decompose, "
        "Preventative Therapy, The Healing Arts",
        "anytime": "Broad Spectrum Therapy, Epidemiological Forecast, Life Cycle, Outbreak, Reinfection, "
        "Resistance Plasmid, Shot in the Dark",
    }
    assert {
        timing: ", ".join(names(each for each in deck.cards if each["timing"] == timing)) for timing in timed
    } == timed
    assert names(each for each in deck.cards if each["abilities"]) == ["VRE", "VRSA"]
    assert names(each for each in deck.cards if each["invented"]) == [
        "Poverty & Filth",
        "Revitalize",
        "Unconventional Therapy",
    ]
