"""Sharing the hand among the zones: which defenders save which villagers, and at what price."""

from itertools import combinations, product
from typing import NamedTuple

from pnp.games.soma.players.coverage import Coverage
from pnp.games.soma.referee.box import Healer
from pnp.games.soma.referee.defense import duo_partners, fighters, may_guess, price, reward
from pnp.games.soma.referee.table import FACE_DOWN, Foe, Table, Zone

# Values are in coins.
WOUND, DEATH, DEFEAT = 6.0, 14.0, 60.0
UNLOCKING, SKILLED = 14.0, 0.5
# Only the best few ways to clear each zone are combined.
WAYS = 3


class Way(NamedTuple):
    """Defenders that would clear a zone. `outlay` is their cost, less what they earn."""

    value: float
    outlay: int
    cards: tuple[Healer, ...]


NO_WAY = Way(0, 0, ())


def stake(table: Table, zone: Zone) -> float:
    """What it costs the Apothecary if an attacker there survives."""
    to_lose = table.numbers.kills_to_win - len(table.trophies)
    if zone.wounded and not zone.guarded:
        worth = DEFEAT if to_lose == 1 else DEATH
    else:
        worth = WOUND if table.turns_left else 0
    if table.turns_left and not zone.guarded and any(table.has(foe.card, "contagious") for foe in zone.foes):
        worth += WOUND * sum(not other.wounded for other in table.zones if other is not zone)
    return worth


def cube_cost(table: Table, coverage: Coverage, card: Healer) -> float:
    cost = 0.0
    for resistance in card.wears:
        if (cubes := table.cubes[resistance]) and card.colour not in table.spared:
            cost += UNLOCKING * coverage.reach[resistance] * table.turns_left / table.numbers.turns / cubes
    return cost


def guess_chance(table: Table, coverage: Coverage, foe: Foe, defense: int) -> float:
    """The share of the cards that it could be, which these defenders kill."""
    suspects = [
        card
        for card in coverage.masked
        if card not in table.biohazard
        and card not in table.mutants
        and all(map(card.is_helped_by, foe.resistance))
    ]
    return sum(card.frailty.dies_to(defense, foe.blocked) for card in suspects) / max(1, len(suspects))


def best_plan(table: Table, coverage: Coverage, hand: list[Healer]) -> list[tuple[Zone, Way]]:
    """A way, or NO_WAY, for each zone that is still in danger."""
    zones = [zone for zone in table.zones if zone.foes and _unanswered(table, zone)]
    choices = [[*sorted(_ways(table, coverage, hand, zone), key=_loss)[:WAYS], NO_WAY] for zone in zones]
    best, best_value = (NO_WAY,) * len(zones), 0.0
    for ways in product(*choices):
        value = outlay = 0.0
        for way in ways:
            value += way.value
            outlay += way.outlay
        if value > best_value and outlay <= table.coins:
            cards = [card for way in ways for card in way.cards]
            if all(cards.count(card) <= hand.count(card) for card in cards):
                best, best_value = ways, value
    return list(zip(zones, best, strict=True))


def _loss(way: Way) -> float:
    return -way.value


def _unanswered(table: Table, zone: Zone) -> list[Foe]:
    return [
        foe for foe in table.survivors(zone, zone.defense) if foe.card is not FACE_DOWN or may_guess(zone)
    ]


def _ways(table: Table, coverage: Coverage, hand: list[Healer], zone: Zone) -> list[Way]:
    barred = zone.bars | table.banished
    usable = [card for card in dict.fromkeys(hand) if card.bit & ~barred and not card.shuns & zone.defense]
    foes = _unanswered(table, zone)
    teams: list[tuple[Healer, ...]] = [()]
    for foe in foes:
        if foe.card is not FACE_DOWN:
            teams = [grown for team in teams for grown in _grown(table, zone, foe, team, usable)]
    worth = stake(table, zone)
    hidden = next((foe for foe in foes if foe.card is FACE_DOWN), None)
    if not hidden:
        return [_way(table, coverage, zone, team, worth, usable) for team in teams]
    ways = []
    for team in teams[:1]:
        for card in usable:
            if card not in team and (chance := guess_chance(table, coverage, hidden, card.bit)):
                ways.append(_way(table, coverage, zone, (*team, card), worth * chance, usable))
    return ways


def _grown(
    table: Table, zone: Zone, foe: Foe, team: tuple[Healer, ...], usable: list[Healer]
) -> list[tuple[Healer, ...]]:
    """The team, with each least addition that makes it kill this attacker too."""
    frailty, blocked, defense = table.frailty(foe.card), foe.blocked | zone.bars, zone.defense
    for card in team:
        defense |= card.bit
    if team and frailty.dies_to(defense, blocked):
        return [team]
    listed = fighters(foe) & ~defense
    cures = [card for card in usable if card.bit & listed and not card.shuns & defense]
    enough = [card for card in cures if frailty.dies_to(defense | card.bit, blocked)]
    pairs = combinations([card for card in cures if card not in enough], 2)
    return [(*team, card) for card in enough] + [
        (*team, one, other)
        for one, other in pairs
        if not one.shuns & other.bit and frailty.dies_to(defense | one.bit | other.bit, blocked)
    ]


def _way(
    table: Table, coverage: Coverage, zone: Zone, team: tuple[Healer, ...], worth: float, usable: list[Healer]
) -> Way:
    defense, outlay, earned = zone.defense, 0, 0
    for card in team:
        cost = price(table, card, zone, defense)
        # A reward comes too late to pay for the card that earns it.
        if cost > table.coins + earned + 1:
            return NO_WAY
        earned += sum(reward(foe, card, zone) for foe in zone.foes)
        outlay += cost
        defense |= card.bit
        worth -= cube_cost(table, coverage, card)
        worth += SKILLED * coverage.powers[card]
    for foe in zone.foes:
        if foe.card.duo[0] and (partners := duo_partners(foe, defense)):
            worth += table.numbers.duo_reward * any(card.bit & partners for card in usable)
    return Way(worth + earned - outlay, outlay - earned, team)
