"""What a partial build prints, what it makes obsolete, and what its owner has afterwards."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import NamedTuple

from pnp.graphics.pages import Piece
from pnp.impose.options import PrintOptions
from pnp.model.findings import UsageError
from pnp.pipeline.checking import CheckedDeck
from pnp.pipeline.manifest import FROM_FORMAT_1, Copy, Stock, card_id
from pnp.pipeline.manifest_reader import Manifest
from pnp.pipeline.picking import BuildSelection, picked
from pnp.pipeline.stale import with_printed_statistics


class Line(NamedTuple):
    card: str
    copies: int
    reason: str


class Reprint(NamedTuple):
    """What `--changed-since` or a pick found. A pick alone gives no reasons, and takes nothing out."""

    printed: list[Line]
    take_out: list[Line]


class Selection(NamedTuple):
    """`stale` are the cards that are not printed because only their statistics moved."""

    pieces: dict[str, list[Piece]]
    outputs: Sequence[str]
    held: Stock
    reprint: Reprint | None = None
    stale: Sequence[str] = ()


def selected(checked: CheckedDeck, wanted: BuildSelection, press: PrintOptions, left: Manifest) -> Selection:
    """`left` is the manifest in the folder being built. A pick adds to what that one records."""
    stale: list[str] = []
    outputs, candidates, reprint = wanted.outputs, picked(checked, wanted), Reprint([], [])
    due = [output for output in outputs if not wanted.picks or candidates.get(output)]
    selection = Selection({}, due, {}, reprint, stale)
    if wanted.since:
        _require_same_game(wanted.since, checked)
    stock = (wanted.since or left).stock
    for output in dict.fromkeys([*candidates, *(name for name in outputs if f"{name}.pdf" in stock)]):
        file, pieces = f"{output}.pdf", candidates.get(output, [])
        before = stock.get(file, Counter())
        names = {piece.name for piece in pieces}
        others = {piece.name for piece in checked.pieces.get(output, ())} - names
        # Copies that this build is not about stay as they are.
        untouched = (
            copy for copy in before if copy.card in others or wanted.picks and copy.card not in names
        )
        aside = Counter({copy: before[copy] for copy in untouched})
        now = [(piece, _copy(piece, output, press)) for piece in pieces]
        serving = {}
        if wanted.since and not wanted.all_cards:
            moved = with_printed_statistics(pieces, checked.deck, wanted.since)
            serving = {
                then.front_hash: now.front_hash for now, then in moved if then.front_hash != now.front_hash
            }
        kept, missing, obsolete = _compared(now, before - aside if wanted.since else Counter(), serving)
        selection.pieces[output] = [piece for piece, _ in missing]
        if output in selection.outputs:
            selection.held[file] = aside + kept
            for piece, copy in missing:
                selection.held[file][copy] += piece.copies
            reprint.printed.extend(_printed(missing, before, wanted))
            reprint.take_out.extend(_taken_out(obsolete, now))
            stale.extend(copy.card for copy in kept if copy.front in serving)
    if wanted.since and "cards" in selection.outputs:
        replaced = list(_replaced_in_the_game(checked, reprint, wanted.since, wanted.picks))
        reprint.take_out.extend(replaced)
        changed = {line.card for line in replaced}
        reprint.printed[:] = [
            line._replace(reason="changed") if line.card in changed else line for line in reprint.printed
        ]
    return selection


def _require_same_game(since: Manifest, checked: CheckedDeck) -> None:
    """The first release's manifests name no game. Two games may share some names, but not most."""
    deck, fronts = checked.deck, {copy.front for copy in since.copies}
    pieces = checked.all_pieces
    if since.game == deck.game.name or any(piece.front_hash in fronts for piece in pieces):
        return
    names = {copy.card for copy in since.copies}
    known = {piece.name for piece in pieces} | set(checked.changes.removed)
    if since.game or len(names & known) < len(names - known):
        raise UsageError(
            f"{since.path} is of {since.game or 'another game'}, and this deck is of {deck.game.name}. "
            "Give this deck's manifest."
        )


def _copy(piece: Piece, output: str, press: PrintOptions) -> Copy:
    shows_back = piece.two_sided or press.layout != "fronts" and output != "board"
    # A back that would be printed, and is blank, differs from one that was not.
    back = piece.back_hash if shows_back else None
    width, height = (round(side, 3) for side in piece.size)
    return Copy(str(piece.name), piece.front_hash, back, width, height, piece.outline, card_id(piece))


def _serves(old: Copy, new: Copy, piece: Piece) -> bool:
    """A back counts where both builds print one, or where the game needs it."""
    backs_agree = old.back == new.back or new.back is None or old.back is None and not piece.two_sided
    return (
        backs_agree and (old.width, old.height) == (new.width, new.height) and old.shape in (None, new.shape)
    )


def _compared(
    now: list[tuple[Piece, Copy]], before: Counter[Copy], serving: Mapping[str, str]
) -> tuple[Counter[Copy], list[tuple[Piece, Copy]], Counter[Copy]]:
    """The old copies that still serve, the pieces that are short of copies, and the old copies left over.

    `serving` has the old fronts that will do for new ones.
    """
    spare, needed = before.copy(), [piece.copies for piece, _ in now]
    kept: Counter[Copy] = Counter()
    # Names are matched first. Then faces alone are: a piece that does not show its name may have been renamed.
    keys: list[Callable[[Copy], object]] = [
        lambda copy: (copy.card, serving.get(copy.front, copy.front)),
        lambda copy: copy.front,
    ]
    for key in keys:
        alike: dict[object, list[Copy]] = {}
        for old in +spare:
            alike.setdefault(key(old), []).append(old)
        for index, (piece, new) in enumerate(now):
            for old in alike.get(key(new), ()) if needed[index] else ():
                if (taken := min(needed[index], spare[old])) and _serves(old, new, piece):
                    needed[index] -= taken
                    spare[old] -= taken
                    kept[old._replace(card=new.card, id=new.id)] += taken
    missing = [
        (piece._replace(copies=count, first_copy=piece.copies - count + 1), copy)
        for (piece, copy), count in zip(now, needed, strict=True)
        if count
    ]
    return kept, missing, +spare


def _printed(
    missing: list[tuple[Piece, Copy]], before: Counter[Copy], wanted: BuildSelection
) -> Iterator[Line]:
    names, fronts = {old.card for old in before}, {(old.card, old.front): old.back for old in before}
    removed = wanted.since.removed if wanted.since else ()
    ids = {old.id for old in before if old.id}
    unknown = {old.card for old in before if old.front.startswith(FROM_FORMAT_1)}
    for piece, copy in missing:
        reason = "no longer removed" if copy.card in removed else "new"
        if copy.card in names or copy.id in ids:
            reason = "could not be compared" if copy.card in unknown else "changed"
        if (copy.card, copy.front) in fronts:
            new_back = copy.back is not None and fronts[copy.card, copy.front] not in (None, copy.back)
            reason = "changed back" if new_back else "more copies" if piece.first_copy > 1 else reason
        yield Line(copy.card, piece.copies, reason if wanted.since else "")


def _taken_out(obsolete: Counter[Copy], now: list[tuple[Piece, Copy]]) -> Iterator[Line]:
    namesakes: dict[str, list[tuple[Piece, Copy]]] = {}
    for piece, new in now:
        namesakes.setdefault(new.card, []).append((piece, new))
    ids = {new.id for _, new in now if new.id}
    for old, count in obsolete.items():
        surplus = any(
            old.front == new.front and _serves(old, new, piece) for piece, new in namesakes.get(old.card, ())
        )
        reason = "old version" if old.card in namesakes or old.id in ids else "removed"
        yield Line(old.card, count, "fewer copies" if surplus else reason)


def _replaced_in_the_game(
    checked: CheckedDeck, reprint: Reprint, since: Manifest, picks: bool
) -> Iterator[Line]:
    """An overlay's manifest does not list the game beneath it, whose cards are in the deck all the same."""
    deck = checked.deck
    listed, printed = {copy.card for copy in since.copies}, {line.card for line in reprint.printed}
    removed = () if picks else checked.changes.removed
    changed = {card.name for card in checked.changes.reasons}
    # A whole deck's manifest that lacks a card says that it is out already.
    if deck.base and not all(card.name in listed for card in deck.cards if card.name not in changed):
        for card in deck.base.cards:
            is_in_deck = card.name not in listed and card.name not in since.removed
            if is_in_deck and (card.name in removed or card.name in printed & changed):
                yield Line(str(card.name), card.count, "removed" if card.name in removed else "old version")
