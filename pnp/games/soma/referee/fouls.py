"""Every way in which a move can be illegal: the rule, what is wrong, and what to do."""

from enum import Enum


class Foul(Enum):
    WRONG_PHASE = (
        "turn-order",
        "this is no move of the {side}’s planning phase",
        "attackers go under `attack`; healers and their skills go under `defense`",
    )
    NOT_IN_HAND = (
        "not-in-hand",
        "{card} is not in the hand",
        "a card is played from the hand, once a turn; name it among the draws first",
    )
    TOO_MANY_ATTACKERS = (
        "attacker-limit",
        "{card} is one too many: Pestilence plays at most {limit} new attackers a turn",
        "keep it for a later turn",
    )
    NO_ATTACKER = (
        "allergic-villager",
        "{card} is no attacker",
        "slip it under a new villager with `allergy`",
    )
    NO_VILLAGER = ("attack-restriction", "{zone} has no villager", "attack another zone")
    NOT_HEALTHY = (
        "attack-restriction",
        "{card} attacks only healthy villagers, and the one in {zone} is wounded",
        "send it against a healthy villager",
    )
    NOT_WOUNDED = (
        "attack-restriction",
        "{card} attacks only wounded villagers, and the one in {zone} is healthy",
        "send it against a wounded villager",
    )
    ZONE_FULL = ("attack-slots", "{zone} already holds two attackers", "attack another zone")
    CANNOT_JOIN = (
        "attack-slots",
        "{card} has no (+), so it cannot join the attacker in {zone}",
        "play it first, or in an empty zone",
    )
    NO_JOINING = ("ongoing-effect", "no attacker may join another in {zone} now", "attack another zone")
    NOT_MASKED = ("masked", "{card} has no MASKED ability in force", "play it face up")
    MASKED_ON_WOUNDED = ("masked", "a card goes face down only against a healthy villager", "play it face up")
    LOCKED = ("resistance-locked", "{card} still has cubes", "attach it only after its last cube is gone")
    ATTACHED = (
        "resistance-in-use",
        "{card} is already on an attacker",
        "it comes back when that attacker leaves the board",
    )
    NO_RESISTANCE = ("ongoing-effect", "new attackers in {zone} cannot take resistance now", "leave it off")
    NO_DEFENDER = ("altruist", "{card} never fights", "discard it for an effect, with `use` and `choice`")
    BANISHED = ("banisher", "{card} was banished for this turn", "play another defender")
    BARRED = (
        "barred-defender",
        "the pregnant or allergic villager in {zone} cannot be defended by {card}",
        "play a healer that the villager’s card does not bar",
    )
    SHUNNED = ("shared-zone", "{card} cannot share {zone} with a defender there", "play another defender")
    NO_FOE = ("not-listed", "{zone} has no attacker for {card} to fight", "defend a zone that is attacked")
    NOT_LISTED = (
        "not-listed",
        "{card} is not a cure of any attacker in {zone}",
        "play a healer on one of their banners; a DUO’s other half comes only after the half that cures",
    )
    RESISTED = (
        "resisted",
        "resistance keeps {card} from fighting in {zone}",
        "play a healer that is not blocked; resistance to either half also stops a DUO",
    )
    GUESSED = (
        "masked",
        "a defender was already tried on the face-down attacker in {zone}",
        "only one may be",
    )
    NEEDLESS = (
        "golden-rule",
        "{card} is not needed in {zone}",
        "a defender must kill an attacker that would live, be the first against an ESCAPE ARTIST, "
        "complete a DUO, or directly follow Rifampin",
    )
    TOO_DEAR = (
        "cost",
        "{card} costs {price}, and the Apothecary has {coins}",
        "a cost is paid before any reward comes in",
    )
    NO_SKILL = ("skill", "{card} has no skill", "use a default skill: `research` or `teacher`")
    SKILL_GONE = (
        "skill",
        "the skill of {card} cannot be used now",
        "a skill is used once, after its healer is played and before the next defender",
    )
    NO_SUCH_CHOICE = (
        "altruist",
        "{card} offers no such choice",
        "give the `choice` by its place on the card",
    )
    NOT_FLIPPABLE = (
        "enchantment",
        "the {side} player cannot flip {card}",
        "a one-time enchantment that is in play is flipped once, by its own side",
    )
    PREGNANCY_GONE = (
        "pregnant-villager",
        "the Pregnant Villager is not waiting beside the board",
        "she comes in once a game, and never in solitaire",
    )
    FEW_WOUNDED = ("pregnant-villager", "fewer than two villagers are wounded", "wait until two are")
    NOT_FEMALE = ("pregnant-villager", "{zone} holds no wounded female", "replace a wounded female")


class Illegal(Exception):
    def __init__(self, foul: Foul, **details: object) -> None:
        self.foul = foul
        self.rule, message, self.hint = foul.value
        super().__init__(message.format(**details))
