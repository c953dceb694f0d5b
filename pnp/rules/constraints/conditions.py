"""The tests that a constraint can make. Each reads its settings, and gives a function that finds failures."""

import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

from pnp.decks.declared.formulas import expression, fields_of, of_card
from pnp.decks.declared.references import mentions, referring_fields
from pnp.decks.declared.views import card_views, link_to, shown
from pnp.decks.rules.declaration import mistake
from pnp.decks.settings import LIST, Settings, known, named
from pnp.expressions.evaluator import Scope
from pnp.expressions.functions import as_number
from pnp.expressions.values import as_items, read_loop
from pnp.model.cards import Card
from pnp.model.deck import Deck
from pnp.model.places import LocatedStr
from pnp.model.schema import Kind, field_name
from pnp.model.words import fold, number_text, plural, quote, series
from pnp.rules.constraints.amounts import Amount, Bounds
from pnp.sources.nodes import Scalar


class Failure(NamedTuple):
    """Of one `card`, or of the `cards` together. `facts` are for the constraint's own message.

    Where a total is out of its `bounds`, `shares` is what each card adds to it.
    """

    message: str
    hint: str
    card: Card | None = None
    fields: Sequence[str] = ()
    cards: Sequence[Card] = ()
    facts: Mapping[str, Any] = {}
    amount: Amount | None = None
    shares: Mapping[Card, float] = {}
    bounds: Bounds = Bounds(None, None)


Test: TypeAlias = Callable[[Deck, list[Card], Scope], Iterator[Failure]]
Kinds: TypeAlias = Mapping[str, Kind]
Groups: TypeAlias = Callable[[Deck, list[Card]], list[tuple[Any, list[Card]]]]


def _source(settings: Settings, key: str) -> str:
    node = settings.node(key)
    return node.text if isinstance(node, Scalar) else ""


def _each(settings: Settings, chosen: Sequence[str], kinds: Kinds) -> Test:
    holds, source = expression(settings.node("each")), _source(settings, "each")
    name, items = read_loop(settings.node("for")) if "for" in settings else ("", None)
    fields = re.findall(r"\bcard\.(\w+)", f"{_source(settings, 'for') if items else ''} {source}")
    # The usual message has the test in it already.
    hint = f"change the card so that {quote(source)} is true" if "message" in settings else "change the card"

    def test(deck: Deck, cards: list[Card], scope: Scope) -> Iterator[Failure]:
        views = deck.analysed(card_views)
        for card in (card for card in cards if not card.faulty):
            own = scope | {"card": views[card]}
            for facts in ({name: item} for item in items(own, as_items)) if items else [{}]:
                if not of_card(holds, scope | facts, views[card]):
                    message = f"{quote(source)} is not true of {card.name}"
                    yield Failure(message, hint, card, fields, facts=facts)

    return test


def _deck(settings: Settings, chosen: Sequence[str], kinds: Kinds) -> Test:
    holds, source = expression(settings.node("deck")), _source(settings, "deck")

    def test(deck: Deck, cards: list[Card], scope: Scope) -> Iterator[Failure]:
        if _sound(cards) and not holds(scope):
            yield Failure(f"{quote(source)} is not true of the deck", "change the cards", cards=cards)

    return test


def _sound(cards: Sequence[Card]) -> bool:
    """A card that could not be read would put any total out."""
    return not any(card.faulty for card in cards)


def _key(value: Any, is_choice: bool) -> Any:
    """The order of a list makes no difference, nor does letter case, except between choices."""
    if isinstance(value, tuple):
        return tuple(sorted(str(_key(item, is_choice)) for item in value))
    return shown(value) if is_choice else fold(shown(value))


def _is_choice(field: str, chosen: Sequence[str], kinds: Kinds) -> bool:
    specs = (kinds[kind].fields[field] for kind in chosen if field in kinds[kind].fields)
    return any(spec.choices or spec.item.choices for spec in specs)


def _grouping(settings: Settings, chosen: Sequence[str], kinds: Kinds) -> Groups:
    return (
        _grouped_by(settings, "per", chosen, kinds) if "per" in settings else lambda _, cards: [("", cards)]
    )


def _grouped_by(settings: Settings, key: str, chosen: Sequence[str], kinds: Kinds) -> Groups:
    """A group for each value that the field has or, if it is a choice or reference, could have."""
    field = known(settings.get(key), fields_of(chosen, kinds), "field")
    specs = [kinds[kind].fields[field] for kind in chosen if field in kinds[kind].fields]
    specs = [spec.item if spec.type == "list" else spec for spec in specs]
    if any(spec.type in ("list", "record") for spec in specs):
        raise mistake(
            settings.node(key).place, f"cards cannot be grouped by `{field}`", "name a simpler field"
        )

    is_choice = _is_choice(field, chosen, kinds)

    def groups(deck: Deck, cards: list[Card]) -> list[tuple[Any, list[Card]]]:
        possible = [word for spec in specs for word in spec.choices]
        views = deck.analysed(card_views)
        possible += [link_to(card, views) for spec in specs for card in deck.of_kind(*spec.to)]
        found: dict[str, tuple[Any, list[Card]]] = {_key(word, is_choice): (word, []) for word in possible}
        for card in cards:
            value = views[card].get(field)
            for item in dict.fromkeys(value) if isinstance(value, tuple) else [value]:
                if item is not None:
                    item = "no" if item is False else item
                    found.setdefault(_key(item, is_choice), (item, []))[1].append(card)
        return list(found.values())

    return groups


def _unique(settings: Settings, chosen: Sequence[str], kinds: Kinds) -> Test:
    fields = [known(name, fields_of(chosen, kinds), "field") for name in settings.get("unique", LIST)]
    is_choice = {name: _is_choice(name, chosen, kinds) for name in fields}
    groups, words = _grouping(settings, chosen, kinds), series(f"`{name}`" for name in fields)

    def test(deck: Deck, cards: list[Card], scope: Scope) -> Iterator[Failure]:
        views = deck.analysed(card_views)
        for group, members in groups(deck, cards):
            firsts: dict[tuple[Any, ...], Card] = {}
            for card in members:
                key = tuple(_key(views[card].get(name), is_choice[name]) for name in fields)
                if any(key) and card.sound(*fields) and (first := firsts.setdefault(key, card)) is not card:
                    message = f"{card.name} has the same {words} as {first.name}"
                    facts = {"other": views[first], "group": group}
                    yield Failure(message, "change one of the two", card, fields, [first], facts)

    return test


def _out_of_bounds(
    shares: Mapping[Card, float], amount: Amount, scope: Scope, what: str, group: Any
) -> list[Failure]:
    wanted, found, cards = amount.bounds(scope | {"group": group}), sum(shares.values()), [*shares]
    if wanted.holds(found) or not _sound(cards):
        return []
    message = f"{what}{'' if group == '' else f' for {shown(group)}'} is {number_text(found)}, and should be {wanted}"
    facts = {"found": found, "wanted": str(wanted), "group": group}
    hint = "add, remove or change cards"
    return [Failure(message, hint, cards=cards, facts=facts, amount=amount, shares=shares, bounds=wanted)]


def _count(settings: Settings, chosen: Sequence[str], kinds: Kinds) -> Test:
    amount, groups = Amount(settings.node("count")), _grouping(settings, chosen, kinds)
    what = f"the count of {series(chosen) + ' ' if 'kind' in settings else ''}cards"
    what += f" where {quote(_source(settings, 'where'))}" if "where" in settings else ""

    def test(deck: Deck, cards: list[Card], scope: Scope) -> Iterator[Failure]:
        for group, members in groups(deck, cards) if _sound(cards) else ():
            yield from _out_of_bounds({card: card.count for card in members}, amount, scope, what, group)

    return test


def _sum(settings: Settings, chosen: Sequence[str], kinds: Kinds) -> Test:
    source, node = _source(settings, "sum"), settings.node("sum")
    if re.fullmatch(r"[\w ]+", source):
        node = Scalar(f"card['{known(settings.get('sum'), fields_of(chosen, kinds), 'field')}']", node.place)
    term, amount, groups = expression(node), Amount(settings.node("is")), _grouping(settings, chosen, kinds)

    def test(deck: Deck, cards: list[Card], scope: Scope) -> Iterator[Failure]:
        views = deck.analysed(card_views)
        for group, members in groups(deck, cards) if _sound(cards) else ():
            shares = {
                card: card.count * of_card(term, scope, views[card], lambda value: as_number(value or 0))
                for card in members
            }
            yield from _out_of_bounds(shares, amount, scope, f"the sum of {quote(source)}", group)

    return test


def _named_by(settings: Settings, chosen: Sequence[str], kinds: Kinds) -> Test:
    paths = set()
    for path in settings.get("named_by", LIST):
        owner, dot, field = path.partition(".")
        if not dot:
            raise mistake(path.place, f"{quote(path)} names no field", "write it as `kind.field`")
        kind = kinds[known(LocatedStr.at(path.place, owner), kinds, "kind")]
        paths.add(
            (kind.name, known(LocatedStr.at(path.place, field), referring_fields(kind), "reference field"))
        )
    amount = Amount(settings.node("is")) if "is" in settings else None
    where = series(sorted(f"`{field}` of {kind} cards" for kind, field in paths))

    def test(deck: Deck, cards: list[Card], scope: Scope) -> Iterator[Failure]:
        owners = deck.of_kind(*(kind for kind, _ in paths))
        naming = [each for each in deck.analysed(mentions) if (each.card.kind.name, each.field) in paths]
        times = Counter(deck.find(each.name) for each in naming)
        for card in cards if _sound(owners) else ():
            own = scope | {"card": deck.analysed(card_views)[card]}
            wanted = amount.bounds(own) if amount else Bounds(1, None)
            if not wanted.holds(times[card]):
                message = f"{card.name} is named {plural(times[card], 'time')} under {where}, and should be {wanted}"
                facts = {"found": times[card], "wanted": str(wanted), "group": ""}
                yield Failure(message, "change the cards that name it", card, (), owners, facts)

    return test


def _box(settings: Settings, chosen: Sequence[str], kinds: Kinds) -> Test:
    amounts = {
        known(LocatedStr.at(key.place, field_name(key.text)), kinds, "kind"): Amount(node)
        for key, node in named(settings.node("box"), "box")
    }

    def test(deck: Deck, cards: list[Card], scope: Scope) -> Iterator[Failure]:
        for kind, amount in amounts.items():
            copies = {card: card.count for card in deck.of_kind(kind)}
            yield from _out_of_bounds(copies, amount, scope, "the box's count", kind)

    return test


def _max_copies(settings: Settings, chosen: Sequence[str], kinds: Kinds) -> Test:
    amount = Amount(settings.node("max_copies"), alone_is_most=True)

    def test(deck: Deck, cards: list[Card], scope: Scope) -> Iterator[Failure]:
        for card in (card for card in cards if not card.faulty):
            wanted = amount.bounds(scope | {"card": deck.analysed(card_views)[card]})
            if not wanted.holds(card.count):
                message = f"the count of {card.name} is {card.count}, and should be {wanted}"
                facts = {"found": card.count, "wanted": str(wanted), "group": ""}
                yield Failure(
                    message,
                    f"keep {wanted}",
                    card,
                    ["count"],
                    facts=facts,
                    shares={card: card.count},
                    bounds=wanted,
                )

    return test


def _distinct(settings: Settings, chosen: Sequence[str], kinds: Kinds) -> Test:
    field = known(settings.get("distinct"), fields_of(chosen, kinds), "field")
    amount = Amount(settings.node("is"), alone_is_most=True)
    groups = _grouped_by(settings, "distinct", chosen, kinds)

    def test(deck: Deck, cards: list[Card], scope: Scope) -> Iterator[Failure]:
        found = (
            [(value, members) for value, members in groups(deck, cards) if members] if _sound(cards) else None
        )
        if found is None or (wanted := amount.bounds(scope)).holds(len(found)):
            return
        # The values with the most copies are the ones that were meant.
        found.sort(key=lambda group: (-sum(card.count for card in group[1]), cards.index(group[1][0])))
        values = series(shown(value) for value, _ in found)
        message = f"`{field}` has {plural(len(found), 'value')}{values and f' ({values})'}, and should have {wanted}"
        facts = {"found": len(found), "wanted": str(wanted), "group": values}
        strays = found[max(0, int(wanted.most)) :] if wanted.most is not None else []
        for card, value in {card: value for value, members in strays for card in members}.items():
            hint = f"take out {card.name}, whose `{field}` is {shown(value)}"
            yield Failure(message, hint, card, [field], facts=facts)
        if not strays:
            yield Failure(message, "add or change cards", cards=cards, facts=facts, amount=amount)

    return test


# Each test, and the keys that go with it.
TESTS: dict[str, tuple[Callable[[Settings, Sequence[str], Kinds], Test], tuple[str, ...]]] = {
    "each": (_each, ("kind", "where", "for")),
    "unique": (_unique, ("kind", "where", "per")),
    "count": (_count, ("kind", "where", "per")),
    "sum": (_sum, ("kind", "where", "per", "is")),
    "named_by": (_named_by, ("kind", "where", "is")),
    "max_copies": (_max_copies, ("kind", "where")),
    "distinct": (_distinct, ("kind", "where", "is")),
    "box": (_box, ()),
    "deck": (_deck, ()),
}
