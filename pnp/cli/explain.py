"""`pnp explain`: a rule's manual page, or which of a card's facts the rulebook states."""

from string import Template
from typing import Any

import pnp
from pnp.decks.declared.game import RULES
from pnp.games.evidence.explanation import evidence_lines
from pnp.games.library import GAMES
from pnp.model.cards import Card
from pnp.model.deck import Deck, Rule, rule_name
from pnp.model.findings import UsageError
from pnp.model.words import fold, quote, suggest
from pnp.pipeline.listing import sound_decks
from pnp.pipeline.tables import cell_text
from pnp.resources import GAME_FOLDERS
from pnp.rules.catalogue import CHOICE_RULES, GENERAL_RULES, rules_in

CHOSEN = "Deck lists and lessons"
EXAMPLE_WORDS = {"game": "soma", "card": "Anthrax", "kind": "villager", "rule": "idle-healer"}


def rule_groups() -> dict[str, list[Rule]]:
    """Every rule, under the games that it holds for."""
    games: dict[str, list[str]] = {}
    for game in GAMES.values():
        for package in game.rules:
            games.setdefault(package, []).append(game.name)
    groups: dict[str, tuple[str, ...]] = {"Every game": GENERAL_RULES}
    for package, names in games.items():
        title = " and ".join(names)
        groups[title] = (*groups.get(title, ()), package)
    groups["A game of your own"] = (RULES,)
    of_games = dict.fromkeys(package for game in GAMES.values() for package in game.choice_rules)
    groups[CHOSEN] = (*CHOICE_RULES, *of_games)
    return {
        title: sorted(map(_filled_in, rules_in(*packages).values())) for title, packages in groups.items()
    }


def _filled_in(rule: Rule) -> Rule:
    return rule._replace(explanation=Template(rule.explanation).safe_substitute(EXAMPLE_WORDS))


def rule_list() -> str:
    return "\n\n".join(
        "\n".join([title, *(f"  {rule.name:20}{rule.explanation.splitlines()[0]}" for rule in rules)])
        for title, rules in rule_groups().items()
    )


def explanation(name: str, file: str | None, game: str | None, **sheet: Any) -> str:
    rules = {rule.name: rule for group in rule_groups().values() for rule in group}
    if rule := rules.get(rule_name(name)):
        return f"{rule.name}\n\n{rule.explanation.rstrip()}"
    decks = sound_decks(pnp.load(file, game, **sheet))
    declared = [rule for deck in decks for rule in _declared(deck)]
    if own := [rule for rule in declared if rule.name == rule_name(name)]:
        return "\n\n".join([own[0].name, *(rule.explanation for rule in own)])
    pages = [_card_page(card, deck) for deck in decks if (card := deck.find(name))]
    pages += [f"{name} is retired: {why}." for deck in decks if (why := deck.game.why_retired(name))]
    if not pages:
        names = [*rules, *(each.name for deck in decks for each in deck.cards)]
        names += [rule.name for rule in declared]
        raise UsageError(
            f"There is no rule or card {quote(name)}: {suggest(name, names, '`pnp explain` lists the rules.')}"
        )
    return "\n\n".join(pages)


def _declared(deck: Deck) -> list[Rule]:
    return [*deck.constraints, *(rule for each in deck.formats.values() for rule in each.constraints)]


def _card_page(card: Card, deck: Deck) -> str:
    stated: dict[str, list[str]] = {}
    for fact in card["stated"]:
        field, _, item = fact.partition("=")
        stated.setdefault(field, []).append(item)
    former = deck.former(card)
    is_reconstruction = any(each["stated"] or each["invented"] for each in (deck.base or deck).cards)
    lines = [f"{card.name} ({deck.game.title})", ""]
    for name, field in card.kind.fields.items():
        value = card[name]
        goes_without_saying = name == "count" and value == 1 or name == "kind" and name not in stated
        if not field.printed or not value or goes_without_saying:
            continue
        if not is_reconstruction or deck.base and (former is None or former[name] != value):
            origin = "your own"
        elif name in map(fold, card["invented"]):
            origin = "invented"
        elif name not in stated:
            origin = "reconstructed"
        elif "" in stated[name]:
            origin = "stated by the rulebook"
        else:
            origin = f"stated by the rulebook: {', '.join(stated[name])}; the rest reconstructed"
        lines += [f"  {name}: {cell_text(value)}", f"      {origin}"]
    if deck.game is GAMES.get(deck.game.name):
        lines += evidence_lines(card, deck)
    is_ours = deck.game.folder is None or deck.game.folder in GAME_FOLDERS
    closing = deck.game.notice + (" What is reconstructed is model-labelled." if is_ours else "")
    return "\n".join([*lines, "", closing]).rstrip()
