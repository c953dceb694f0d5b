"""A deck in another language: its translators' files, and what they make of each text."""
