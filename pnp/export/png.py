"""`pnp export png`: a file for each face, cut at its trim."""

import math
from itertools import chain

from pnp.export.faces import FaceFile, face_files
from pnp.export.images import trimmed
from pnp.export.job import LEAST_DPI, MOST_DPI, NOTHING_NEW, USUAL_DPI, Job, Plan
from pnp.export.names import distinct_stems
from pnp.model.findings import UsageError
from pnp.model.sizes import INCH, Size
from pnp.pipeline.field_words import as_plain_text
from pnp.pipeline.tables import csv_bytes

MOST_PIXELS = 50_000_000


def plan(job: Job, dpi: int = USUAL_DPI) -> Plan:
    if not LEAST_DPI <= dpi <= MOST_DPI:
        raise UsageError(f"An image has from {LEAST_DPI} to {MOST_DPI:,} pixels to the inch.")
    if not job.pieces:
        return NOTHING_NEW
    faces, remarks = [], []
    index = [["name", "copies", "front", "back"]]
    for group, pieces in job.pieces.items():
        for piece, stem in zip(pieces, distinct_stems(piece.name for piece in pieces), strict=True):
            front, back = f"{group}/{stem}-front.png", f"{group}/{stem}-back.png" if piece.back else ""
            faces += [FaceFile(front, piece, piece.front)]
            faces += [FaceFile(back, piece, piece.back)] if piece.back else []
            index.append([as_plain_text(piece.name, job.deck.language), str(piece.copies), front, back])
            if (lower := _affordable(piece.size, dpi)) < dpi:
                remarks.append(
                    f"{piece.name} is at {lower} dpi, since an image has at most {MOST_PIXELS:,} pixels."
                )
    files = face_files(
        faces, lambda piece, shapes: trimmed(piece, shapes, _affordable(piece.size, dpi)), "Faces"
    )
    return Plan(chain(files, [("index.csv", csv_bytes(index))]), remarks)


def _affordable(size: Size, dpi: int) -> int:
    return min(dpi, int(INCH * math.sqrt(MOST_PIXELS / (size.width * size.height))))
