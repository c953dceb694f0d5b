"""Remembering recent work. Most things in a deck either recur within a few cards, or never."""

from typing import TypeVar

Key = TypeVar("Key")
Value = TypeVar("Value")


class Recent(dict[Key, Value]):
    """Starts afresh when it is full, which costs less than keeping an order."""

    def __init__(self, size: int) -> None:
        super().__init__()
        self.size = size

    def keep(self, key: Key, value: Value) -> Value:
        if len(self) >= self.size:
            self.clear()
        self[key] = value
        return value
