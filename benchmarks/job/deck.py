"""The cards of the speed job: any number of distinct ones, the same each time."""

# ruff: noqa: SIM905

import csv
import itertools
import random
from collections.abc import Iterator
from pathlib import Path

SEED = 2021
PLAIN_WORDS = 30
SENTENCE_LENGTHS = ((8, 12, 10), (14, 16), (6, 11, 13), (17, 13), (9, 9, 12))
# The words of the built-in games, commonest first.
WORDS = Path(__file__).with_name("words.txt").read_text(encoding="utf-8").split()
COLOURS = ("red", "orange", "green", "blue", "purple", "gray", "pink", "black")
KEYWORDS = "Ambush Banish Contagious Drain Escort Fever Guard Haste Masked Mutate Regrow Swarm".split()
TYPES = "Creature Healer Relic Spell Omen Place".split()
TRAITS = "Beast Spirit Knight Scholar Vermin Fungus Pilgrim Outlaw Machine Giant".split()
ADJECTIVES = """Amber Ashen Bitter Black Blind Brass Broken Cold Crimson Dread Dusk Elder Feral Frost Gilded Grim
Hollow Iron Ivory Jade Last Lost Mad Molten Pale Quiet Royal Rusted Silent Silver Sly Storm Sunken Thorn Veiled
Wild""".split()
NOUNS = """Adder Baron Bishop Boar Crow Drake Druid Ghoul Golem Hag Herald Hound Imp Jackal Leech Lynx Monk Moth
Ogre Oracle Owl Queen Rat Rider Sage Scout Seer Shade Smith Thief Toad Troll Warden Wasp Witch Wolf""".split()
HOMES = """Arden Brack Corve Dunn Eske Fenn Garth Holm Irby Kell Lorne Marl Nyle Orme Pell Rye Skye Tarn Ulm Vale
Wick Yarm""".split()
MOST_CARDS = len(ADJECTIVES) * len(NOUNS) * len(HOMES)


def cards(count: int) -> list[dict[str, str]]:
    chance = random.Random(SEED)
    names = chance.sample(list(itertools.product(ADJECTIVES, NOUNS, HOMES)), count)
    return [
        {
            "name": f"{adjective} {noun} of {home}",
            "cost": str(chance.randint(1, 9)),
            "type_line": f"{chance.choice(TYPES)} – {chance.choice(TRAITS)}",
            "keyword": chance.choice(KEYWORDS),
            "text": paragraph,
            "colours": ", ".join(chance.sample(COLOURS, 5)),
            "strengths": ", ".join(str(chance.randint(1, 9)) for _ in range(5)),
        }
        for (adjective, noun, home), paragraph in zip(names, _paragraphs(chance), strict=False)
    ]


def _paragraphs(chance: random.Random) -> Iterator[str]:
    # Zipf's law: in real text, a word's share falls with its rank.
    weights = list(itertools.accumulate(1 / rank for rank in range(3, len(WORDS) + 3)))
    seen = set()
    while True:
        words = iter(chance.choices(WORDS, cum_weights=weights, k=PLAIN_WORDS))
        sentences = (" ".join(itertools.islice(words, length)) for length in chance.choice(SENTENCE_LENGTHS))
        paragraph = " ".join(f"{sentence.capitalize()}." for sentence in sentences)
        if paragraph not in seen:
            seen.add(paragraph)
            yield paragraph


def write_csv(rows: list[dict[str, str]], path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, rows[0])
        writer.writeheader()
        writer.writerows(rows)
