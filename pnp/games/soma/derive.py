"""What each Soma card shows beyond its own fields."""

from collections import Counter
from functools import partial

from pnp.games.evidence.views import in_json, with_evidence
from pnp.games.medical.subjects import drug_of, implied, label, printed_looks
from pnp.games.soma.cures import FIGHTING_FIELDS, Banner, Roster
from pnp.games.soma.effects import HERE, worded
from pnp.games.soma.overview import chart_rows, overview
from pnp.games.soma.sigils import FAMILIES
from pnp.games.soma.terms import ABILITIES, CLASSES, abilities_of
from pnp.model.cards import Card
from pnp.model.deck import Deck, Derived, View


def derive(deck: Deck) -> Derived:
    roster = deck.analysed(Roster)
    views = {card: _view(card, deck, roster) for card in deck.cards}
    for healer, stats in _statistics(roster).items():
        views[healer]["stats"] = stats
    return Derived(
        views,
        partial(with_evidence, deck, overview),
        partial(chart_rows, deck),
        implied,
        foes=partial(_foes, roster),
        records=partial(in_json, deck, set(roster.attackers)),
    )


def _foes(roster: Roster) -> dict[Card, list[Card]]:
    """Half of a DUO is of use to a healer, but kills no attacker."""
    foes = {attacker: [*roster.cured_by(attacker)] for attacker in roster.attackers}
    foes |= {healer: [] for healer in roster.healers}
    for attacker in roster.attackers:
        for healer in roster.admitted(attacker, *FIGHTING_FIELDS):
            foes[healer].append(attacker)
    return foes


def _view(card: Card, deck: Deck, roster: Roster) -> View:
    match card.kind.name:
        case "apothecary":
            return _healer(card, roster)
        case "pestilence":
            return _attacker(card, deck, roster)
        case "resistance":
            return {"banners": _banners(roster.banners(card, "blocks"))}
        case "pregnant-villager" | "allergic-villager":
            return {"banners": _banners(roster.banners(card, "bars"))}
        case "villager":
            return {"wording": worded(card["benefit"], where=HERE)}
        case "enchantment":
            return {"wording": worded(card["effect"], card["side"])}
        case "altruist":
            return {"wordings": tuple(filter(None, map(worded, card["choices"])))}
    return {}


def _healer(healer: Card, roster: Roster) -> View:
    sigil, drug = roster.sigils.get(healer), drug_of(healer)
    return {
        "colour": sigil.colour if sigil else "black",
        "number": sigil.number if sigil else 0,
        "family": FAMILIES[sigil.colour] if sigil else None,
        "drug_class": drug.drug_class if drug else None,
        "wording": worded(healer["skill"]),
    } | ({"sigil": sigil.worded} if sigil and healer["sigil"] == str(sigil) else {})


def _attacker(attacker: Card, deck: Deck, roster: Roster) -> View:
    rewards = roster.banners(attacker, "rewards")
    bracketed = {banner.sigil for banner in rewards}
    cures = [banner for banner in roster.banners(attacker, "cures") if banner.sigil not in bracketed]
    dated = roster.admitted(attacker, "dated")
    banners = _banners(rewards, reward=True) + _banners(cures)
    dated_sigils = {str(roster.sigils.get(healer)) for healer in dated}
    return {
        "banners": tuple(banner | {"dated": banner["sigil"] in dated_sigils} for banner in banners),
        # A star cannot carry the dagger of one of its healers.
        "dated_in_stars": tuple(
            label(healer)
            for healer, banner in roster.cured_by(attacker).items()
            if banner.star and healer in dated
        ),
        "duo_banners": _banners(roster.banners(attacker, "duo"), ordered=False),
        "duo_reward": deck.numbers["duo_reward"] if attacker["duo"] else None,
        "powers": tuple({"name": name, **ABILITIES[name]._asdict()} for name in abilities_of(attacker)),
        "mutations": tuple((deck.find(name) or attacker).name for name in attacker["mutates_to"]),
        "looks": printed_looks(attacker, deck),
        "cured_by": tuple(healer.name for healer in sorted(roster.cured_by(attacker), key=deck.alphabetical)),
    }


def _banners(banners: list[Banner], reward: bool = False, ordered: bool = True) -> tuple[View, ...]:
    readable = {
        banner.sigil: banner for banner in banners if banner.sigil and banner.sigil.colour in FAMILIES
    }
    return tuple(
        {
            "sigil": sigil.worded,
            "colour": sigil.colour,
            "number": sigil.number,
            "family": FAMILIES[sigil.colour],
            "label": label(readable[sigil].healers[0]) if sigil.number and readable[sigil].healers else None,
            "reward": reward,
            "dated": False,
        }
        for sigil in (sorted(readable, key=lambda sigil: sigil.order) if ordered else readable)
    )


def _statistics(roster: Roster) -> dict[Card, dict[str, int]]:
    """The percentage of each class's cards that list the healer, and how many cards reward it."""
    totals: Counter[str] = Counter()
    tallies: dict[Card, Counter[str]] = {healer: Counter() for healer in roster.healers}
    for attacker in roster.attackers:
        group, copies = attacker["class"], attacker.count
        totals[group] += copies
        for healer in roster.cured_by(attacker):
            tallies[healer][group] += copies
        for healer in roster.admitted(attacker, "rewards"):
            tallies[healer]["rewards"] += copies
    return {
        healer: {group[0]: int(100 * tally[group] / max(totals[group], 1) + 0.5) for group in CLASSES}
        | {"r": tally["rewards"]}
        for healer, tally in tallies.items()
    }
