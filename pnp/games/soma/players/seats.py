"""The players by name."""

from functools import partial
from random import Random

from pnp.games.soma.players.apothecary import Apothecary
from pnp.games.soma.players.chance import RandomApothecary, RandomPestilence
from pnp.games.soma.players.pestilence import Pestilence
from pnp.games.soma.referee.box import APOTHECARY
from pnp.games.soma.referee.game import Seating

COMPETENT = "competent"


def seating(side: str, skill: str, seed: str) -> Seating:
    if skill == COMPETENT:
        return Apothecary if side == APOTHECARY else Pestilence
    return partial(
        RandomApothecary if side == APOTHECARY else RandomPestilence, dice=Random(f"{seed}/{side}")
    )
