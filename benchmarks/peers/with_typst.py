"""The speed job through Typst, whose PDFs are tagged by default. Run it in the job's folder."""

import sys

import typst

if __name__ == "__main__":
    # A search of the system's fonts would cost Typst time that the job does not need.
    typst.compile("cards.typ", output=sys.argv[1], font_paths=["fonts"], ignore_system_fonts=True)
