"""Translators' files for tests."""

import re
import string

import polib

import pnp

PLAIN, ACCENTED = "acdeghijklnorstuwyz", "äçđëğĥïĵķĺñöřšţüŵÿž"
MARKS = str.maketrans(PLAIN + PLAIN.upper(), ACCENTED + ACCENTED.upper())
UNMARKED = re.compile(f"[{PLAIN}{PLAIN.upper()}]")
# Icons, names in braces, tags, and the frame of a plural.
KEPT = re.compile(r"(\[\[.*?\]\]|\{\w+, plural, one \{|\} other \{|\{\w+\}|</?su[bp]>)")


def marked(text):
    """In a test language whose words are as long as the English ones."""
    return "".join(part if odd % 2 else part.translate(MARKS) for odd, part in enumerate(KEPT.split(text)))


def unmarked_words(text):
    return {word.strip(string.punctuation) for word in text.split() if UNMARKED.search(word)}


def translate(deck, lang, words=marked, game=None, **options):
    """`words` is a function, or the translations of just some texts. Gives the file."""
    path = pnp.translate_deck(deck, game, lang=lang, **options).file
    file = polib.pofile(str(path), wrapwidth=0)
    assert callable(words) or words.keys() <= {entry.msgid for entry in file}
    for entry in file:
        if not entry.obsolete and (callable(words) or entry.msgid in words):
            entry.msgstr = words(entry.msgid) if callable(words) else words[entry.msgid]
            entry.fuzzy = False
    file.save()
    return path
