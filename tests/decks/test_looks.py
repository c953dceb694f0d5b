"""The built-in looks, read back from the PDF."""

import json
from itertools import product

import pytest
from load_support import write
from PIL import Image
from support import built, characters, face_image, face_text, faces, found, squeezed

from pnp.graphics.colours import contrast, nth_colour, readable
from pnp.model.looks import LOOKS
from pnp.model.sizes import CARD_SIZES

FIELDS = {
    "cost": "line",
    "type": "line",
    "colour": "colour",
    "power": "number",
    "home": "line",
    "rare": "flag",
}
BACKS = {"back": "text", "back_art": "picture"}
FULL = {
    "name": "Marsh Warden",
    "cost": "2R",
    "type": "Guardian",
    "power": 17,
    "home": "Fenland",
    "rare": True,
}
FULL |= {"text": "Each other player discards a card.", "flavor": "Nobody asked."}


def project(folder, look, cards, fields=FIELDS, **kind):
    kinds = {"card": {"look": look, "fields": fields, **kind}}
    return write(folder / "cards.yaml", json.dumps({"game": "mine", "kinds": kinds, "cards": cards}))


def sides(folder, name):
    return {face["side"]: face for face in faces(folder) if face["card"] == name}


def colours(folder, face):
    return {"#" + bytes(colour).hex() for _, colour in face_image(folder, face, dpi=150).getcolors(1_000_000)}


@pytest.mark.parametrize(("look", "size"), list(product(LOOKS, [*CARD_SIZES, [127, 76], [70, 44]])), ids=str)
def test_every_value_prints_at_every_size(tmp_path, look, size):
    Image.new("RGB", (1600, 1600), "#ff0000").save(tmp_path / "red.png")
    cards = [
        FULL | {"art": "red.png"},
        {"name": "Ox"},
        {"name": "Elk", "cost": "three gold and a sheep", "type": "Beast " * 16, "colour": "#ffffff"},
    ]
    path = project(tmp_path, look, cards, size=size)
    assert found(path) == []
    folder = built(path, layout="fronts")
    for card in cards:
        text = squeezed("".join(face_text(folder, face) for face in sides(folder, card["name"]).values()))
        words = [card[key] for key in card.keys() - {"art", "colour", "rare"}]
        words += [key.capitalize() for key in card.keys() & {"power", "home", "rare"}]
        assert [each for each in words if squeezed(str(each)) not in text] == []
    assert "#ff0000" in colours(folder, sides(folder, FULL["name"])["front"])


@pytest.mark.parametrize("look", LOOKS)
def test_a_round_card_is_a_token_that_keeps_its_values(tmp_path, look):
    path = project(tmp_path, look, [FULL], size=[63, 63], shape="circle")
    assert found(path) == []
    folder = built(path)
    text = face_text(folder, faces(folder)[0])
    assert [each for each in FULL.values() if each is not True and str(each) not in text] == []


@pytest.mark.parametrize(("look", "answer"), [*product(LOOKS, [""]), ("flashcard", "Yes")])
def test_rules_are_never_smaller_than_flavour(tmp_path, look, answer):
    for words in (1, 60, 260):
        card = {"name": "Ox", "text": "zzz " * words, "flavor": "qq", "back": answer}
        folder = built(project(tmp_path, look, [card], BACKS))
        letters = [
            each
            for page in {face["page"] for face in faces(folder)}
            for each in characters(folder / "cards.pdf", page)
        ]
        rules, flavour = ({each["size"] for each in letters if each["text"] == letter} for letter in "zq")
        assert min(rules) >= max(flavour) - 0.01


@pytest.mark.parametrize("look", LOOKS)
def test_a_cards_own_back_is_printed_in_every_layout(tmp_path, look):
    Image.new("RGB", (900, 1200), "#ff0000").save(tmp_path / "red.png")
    cards = [
        {"name": "Ox", "back": "Buey"},
        {"name": "Elk", "back": "Alce", "back_art": "red.png", "text": "Tall"},
    ]
    folder = built(project(tmp_path, look, cards, BACKS), layout="fronts")
    ox, elk = sides(folder, "Ox"), sides(folder, "Elk")
    assert ["Buey" in face_text(folder, ox[side]) for side in ("front", "back")] == [False, True]
    assert "Tall" in face_text(folder, elk["front"]) and face_text(folder, elk["back"]) == "Alce"
    assert face_image(folder, elk["back"]).getpixel((2, 2)) == (255, 0, 0)


@pytest.mark.parametrize("kind", [{"back": "none"}, {"two_sided": False}], ids=str)
def test_what_has_no_back_to_go_on_is_on_the_front(tmp_path, kind):
    folder = built(
        project(tmp_path, "flashcard", [{"name": "Ox", "text": "Strong", "back": "Buey"}], BACKS, **kind)
    )
    (face,) = faces(folder)
    assert {"Ox", "Strong", "Buey"} <= set(face_text(folder, face).split())


@pytest.mark.parametrize("look", LOOKS)
def test_every_value_counts_for_a_reprint(tmp_path, look):
    changes = [
        {"cost": "3"},
        {"type": "Imp"},
        {"power": 1},
        {"home": "Moor"},
        {"rare": False},
        {"flavor": "No."},
    ]
    hashes = set()
    for change in [{}, {"colour": "#123456"}, {"text": "Pass."}, *changes]:
        folder = built(project(tmp_path, look, [FULL | change]))
        hashes.add(tuple(face["hash"] for face in faces(folder)))
    assert len(hashes) == len(changes) + 3


@pytest.mark.parametrize("look", ["trading", "flashcard", "party"])
def test_a_theme_gives_each_type_its_colour(tmp_path, look):
    (tmp_path / "templates" / "plain").mkdir(parents=True)
    write(tmp_path / "templates/plain/theme.yaml", 'let: {accent: "#aa0000", hues: ["#006600", "#0000aa"]}')
    cards = [
        {"name": "A", "type": "Imp"},
        {"name": "B", "type": "Elf"},
        {"name": "C", "type": "imp"},
        {"name": "D"},
    ]
    folder = built(project(tmp_path, look, [*cards, {"name": "E", "type": "Imp", "colour": "#660066"}]))
    own = {"#006600", "#0000aa", "#aa0000", "#660066"}
    shown = [colours(folder, sides(folder, name)["front"]) & own for name in "ABCDE"]
    assert shown == [{"#006600"}, {"#0000aa"}, {"#006600"}, {"#aa0000"}, {"#660066"}]


@pytest.mark.parametrize(("look", "designs"), [("plain", 1), ("trading", 1), ("party", 2)])
def test_only_a_party_cards_back_shows_its_type(tmp_path, look, designs):
    cards = [
        {"name": name, "type": sort} for name, sort in zip("ABC", ("Prompt", "Answer", "Prompt"), strict=True)
    ]
    folder = built(project(tmp_path, look, cards), layout="duplex")
    assert len({face["hash"] for face in faces(folder) if face["side"] == "back"}) == designs


def test_an_unknown_look_is_a_mistake(tmp_path):
    assert len(found(project(tmp_path, "tradding", [{"name": "Ox"}]))) == 1


def test_any_colour_can_be_made_readable():
    grounds = ["#" + bytes(levels).hex() for levels in product((0, 119, 255), repeat=3)]
    assert min(contrast(readable(*pair), pair[1]) for pair in product(grounds, repeat=2)) >= 4.5
    assert (contrast("#000000", "#ffffff"), readable("#000080", "#ffffff")) == (pytest.approx(21), "#000080")
    assert len({nth_colour(["#000000"], number) for number in range(40)}) == 40


@pytest.mark.parametrize("look", ["plain", "trading"])
def test_a_type_that_only_repeats_its_kind_is_printed_once(tmp_path, look):
    path = tmp_path / "cards.yaml"
    path.write_text(f"""\
game: sea
kinds: {{tide: {{look: {look}, fields: {{type: line}}}}, fish: {{}}}}
cards: [{{name: Ebb, kind: tide, type: Tide}}, {{name: Neap, kind: tide, type: Low}}]
""")
    folder = built(path)
    ebb, neap = (squeezed(face_text(folder, face)).lower() for face in faces(folder))
    assert ebb.count("tide") == neap.count("tide") == neap.count("low") == 1
