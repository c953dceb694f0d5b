"""A plain greedy player of Infection. It buys no Lab card, and plays without events and Lab sections."""

import json
import random
import subprocess
import sys
from collections import Counter


class Cup:
    def __init__(self, items, dice):
        self.items, self.discards, self.dice = list(items), [], dice

    def draw(self):
        if not self.items:
            self.items, self.discards = self.discards, []
        return self.items.pop(self.dice.randrange(len(self.items))) if self.items else None


class Game:
    """`cards` is what `pnp list --format json` prints."""

    def __init__(self, cards, side, seed):
        self.dice = random.Random(seed)
        self.named = {card["name"]: card for card in cards}
        self.side = self.named[side]
        antibodies = [self.named[name] for name in self.side["antibodies"]]
        self.recipes = {each["molecule"]: Counter(each["recipe"]) for each in antibodies}
        self.placed = {molecule: Counter() for molecule in self.recipes}
        self.molecules = Cup((name for name in self.copies("molecule") if name in self.recipes), self.dice)
        self.proteins = Cup(self.copies("protein"), self.dice)
        self.reports = Cup(self.copies("status"), self.dice)
        self.hexes = self.copies("hex")
        self.virus = {name: self.molecules.draw() for name in self.ring("Ring A") + self.ring("Ring B")}
        self.proven, self.funds, self.toll = set(), 15, 1

    def copies(self, kind):
        cards = (card for card in self.named.values() if card["kind"] == kind)
        return [card["name"] for card in cards for _ in range(card["count"])]

    def ring(self, ring):
        return [name for name in self.hexes if self.named[name]["ring"] == ring]

    def neighbours(self, name):
        here = self.named[name]
        steps = (
            (abs(self.named[other]["column"] - here["column"]), abs(self.named[other]["row"] - here["row"]))
            for other in self.virus
        )
        return sum(step in ((0, 2), (1, 1)) for step in steps)

    def mutate(self, report):
        fills = report.get("fills") or []
        vacant = [name for name in self.ring(fills[0]) if name not in self.virus] if fills else []
        occupied = [name for name in self.ring(report.get("replaces")) if name in self.virus]
        for name in [*(report.get("hexes") or []), *vacant[: len(fills)], *occupied[-1:]]:
            if molecule := self.molecules.draw():
                self.molecules.discards += [self.virus[name]] if name in self.virus else []
                self.virus[name] = molecule

    def missing(self, molecule):
        return Counter() if molecule in self.proven else self.recipes[molecule] - self.placed[molecule]

    def destroy(self, fresh):
        while targets := [
            name for name, each in self.virus.items() if not self.missing(each) and self.neighbours(name) <= 3
        ]:
            molecule = self.virus.pop(targets[0])
            self.proven.add(molecule)
            self.proteins.discards += self.placed[molecule].elements()
            self.placed[molecule].clear()
            if molecule in fresh:
                self.funds = min(20, self.funds + self.named[self.named[targets[0]]["ring"]]["reward"])

    def harvest(self, offer):
        """Takes the cheapest protein for the antibody that is nearest to complete, twice."""
        fresh = set()
        for _ in range(2):
            self.destroy(fresh)
            choices = [
                (self.missing(molecule).total() + cost + (self.neighbours(name) > 3), cost, molecule)
                for name, molecule in self.virus.items()
                for cost, protein in offer.items()
                if cost <= self.funds and self.missing(molecule)[protein]
            ]
            if choices:
                _, cost, molecule = min(choices)
                self.funds -= cost
                self.placed[molecule][offer.pop(cost)] += 1
                fresh.add(molecule)
        self.destroy(fresh)
        self.proteins.discards += offer.values()

    def stage(self):
        stages = [self.named[name] for name in self.copies("stage")]
        return next((index, each) for index, each in enumerate(stages) if self.toll in each["spaces"])

    def contained(self, report):
        roll = self.dice.randint(1, 6)
        total = roll + (report.get("deaths") or 0) - any(name in self.virus for name in self.ring("Ring C"))
        return not report.get("surge") and (roll == 6 or total >= self.stage()[1]["roll"])

    def won(self):
        costs = [self.named[name]["cost"] for name in self.copies("well")]
        while offer := {cost: protein for cost in costs if (protein := self.proteins.draw())}:
            report = self.named[self.reports.draw()]
            self.reports.discards.append(report["name"])
            self.mutate(report)
            self.harvest(offer)
            if len(self.virus) in (0, len(self.hexes)):
                return not self.virus
            self.toll += not self.contained(report)
            if self.toll == 10:
                return False
            self.funds = min(20, self.funds + self.side["income"][self.stage()[0]])
        return False


def listed_cards():
    command = [sys.executable, "-m", "pnp", "list", "--game", "infection", "--format", "json"]
    return json.loads(subprocess.run(command, capture_output=True, check=True).stdout)


def share_won(cards, side, games):
    return sum(Game(cards, side, seed).won() for seed in range(games)) / games


if __name__ == "__main__":
    for name in ("Bacterial", "Viral"):
        print(f"{name}: {share_won(listed_cards(), name, 1000):.0%}")
