"""Replacing files all together, or not at all, and one process at a time.

New files, and copies of the old ones, are staged first. A journal then lists them until the last is in its place,
so whoever finds a journal can put the old ones back.

They are staged in a plain folder inside their own. A file keeps its access rights when it is moved, and those of
a temporary folder are for its owner alone.
"""

import errno
import hashlib
import json
import os
import re
import shutil
import stat
import sys
import threading
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from functools import partial
from pathlib import Path
from typing import IO, NamedTuple, TypeAlias

from pnp.model.file_names import is_device
from pnp.model.findings import UsageError

# Lists what pnp wrote in a tree, so that nothing else there is ever replaced or deleted.
RECORD = ".pnp-files"
LOCK, STAGING, JOURNAL = ".pnp-lock", ".pnp-staging", "journal"
WINDOWS = os.name == "nt"
# The seconds between tries. On Windows, a virus scanner or a sync program holds each new file for a moment.
PAUSES = (0.05, 0.15, 0.3, 0.5)
# Each thread's folders.
_held: set[tuple[int, str]] = set()

# What a file is to hold. One that may be large comes as an open file.
Content: TypeAlias = bytes | IO[bytes]


class _Swap(NamedTuple):
    """`digest` is the new file's. With none, the file is deleted."""

    name: str
    digest: str | None
    existed: bool


@contextmanager
def claimed(folder: Path) -> Iterator[None]:
    """Waits for other processes, and undoes what a killed one left. Claim several folders in sorted order."""
    _refuse_devices(folder)
    key = threading.get_ident(), os.path.realpath(folder)
    with ExitStack() as stack:
        if key not in _held:
            _lock(folder, stack)
            stack.callback(_held.discard, key)
            _held.add(key)
            _recover(folder)
            for path in filter(_is_old_staging, folder.glob(".pnp-????????")):
                shutil.rmtree(path, ignore_errors=True)
        yield


def require_whole(folder: Path) -> None:
    """Writes nothing unless the folder is half replaced."""
    try:
        if _journal(folder):
            with claimed(folder):
                pass
    except OSError as error:
        raise _half_replaced(folder, error) from error


def replace_files(folder: Path, files: Mapping[str, Content | None]) -> None:
    """`None` deletes a file. Other files in the folder are left alone."""
    with _staging(folder) as swaps:
        for name, data in files.items():
            _stage(folder, swaps, name, data)
        _swap({folder: swaps})


def replace_trees(out: Path, trees: Mapping[Path, Iterable[tuple[str, bytes]]]) -> dict[Path, list[Path]]:
    """Makes each folder under `out` hold these files, in place of the last ones. Takes one file at a time."""
    written: dict[Path, list[Path]] = {}
    swaps: dict[Path, list[_Swap]] = {}
    with ExitStack() as stack:
        for folder in sorted(trees):
            refuse_links(out, folder / RECORD)
            stack.callback(_prune, _steps(out, folder))
            swaps[folder] = stack.enter_context(_staging(folder))
        for folder, files in trees.items():
            earlier, digests = _recorded(folder), {}
            for name, data in files:
                target, digests[name] = folder / name, _digest(data)
                refuse_links(out, target)
                if target.exists() and name not in earlier and not _holds(target, digests[name]):
                    raise UsageError(
                        f"{target} is in the way, and pnp did not write it. Move it, or give another --out."
                    )
                _stage(folder, swaps[folder], name, data)
            for name in earlier.keys() - digests.keys():
                if _is_inside(folder, name) and _holds(folder / name, earlier[name]):
                    _stage(folder, swaps[folder], name, None)
            _stage(folder, swaps[folder], RECORD, json.dumps(digests, indent=0).encode() if digests else None)
            written[folder] = [folder / name for name in digests]
        _swap(swaps)
    return written


def _lock(folder: Path, stack: ExitStack) -> None:
    """Leaving the `stack` removes the lock's file, and the folders made for it if they are empty."""
    from filelock import FileLock, Timeout

    path, made = folder / LOCK, set[Path]()
    lock, vanished = FileLock(path), 0
    stack.callback(lambda: _prune(sorted(made, reverse=True)))
    while not lock.is_locked:
        try:
            made.update(step for step in (folder, *folder.parents) if not step.exists())
            folder.mkdir(parents=True, exist_ok=True)
            if path.is_symlink():
                path.unlink()
            lock.acquire(blocking=False)
        except Timeout:
            time.sleep(0.05)
        except OSError as error:
            # Some network drives have no locks, which is no reason to refuse a build.
            if error.errno in (errno.ENOLCK, errno.ENOTSUP):
                break
            # Another process may just have removed the empty folder.
            if error.errno != errno.ENOENT or (vanished := vanished + 1) > 20:
                raise
    stack.callback(lock.release)
    # Unlinked while held, so a waiter sees that it must start again. On Windows, releasing removes it.
    if not WINDOWS:
        stack.callback(path.unlink, missing_ok=True)


@contextmanager
def _staging(folder: Path) -> Iterator[list[_Swap]]:
    with claimed(folder):
        try:
            (folder / STAGING).mkdir()
            yield []
        finally:
            _recover(folder)


def _stage(folder: Path, swaps: list[_Swap], name: str, data: Content | None) -> None:
    target, staged = folder / name, folder / STAGING / f"new{len(swaps)}"
    _refuse_devices(target)
    if isinstance(data, bytes):
        staged.write_bytes(data)
    elif data is not None:
        data.seek(0)
        with staged.open("wb") as file:
            shutil.copyfileobj(data, file)
    if existed := target.is_symlink() or target.is_file():
        _patiently(target, partial(_copy, target, folder / STAGING / f"old{len(swaps)}"))
    swaps.append(_Swap(name, None if data is None else _file_digest(staged), existed))


def _copy(path: Path, copy: Path) -> None:
    shutil.copy2(path, copy, follow_symlinks=False)
    # Windows cannot delete the copy of a read-only file, nor macOS that of a locked one.
    if WINDOWS and not copy.is_symlink():
        copy.chmod(stat.S_IREAD | stat.S_IWRITE)
    if sys.platform == "darwin":
        with suppress(OSError):
            os.chflags(copy, 0, follow_symlinks=False)


def _patiently(target: Path, step: Callable[[], None]) -> None:
    """Windows lets nobody replace a file that a PDF viewer or Excel holds open."""
    for pause in PAUSES if WINDOWS else ():
        with suppress(PermissionError):
            return step()
        time.sleep(pause)
    try:
        return step()
    except PermissionError as error:
        if not WINDOWS:
            raise
        raise UsageError(
            f"{target} is open in another program, or read-only. Close it there, and try again."
        ) from error


def _refuse_devices(path: Path) -> None:
    if WINDOWS and (name := next(filter(is_device, path.parts), None)):
        raise UsageError(
            f"{path} cannot be written: Windows keeps the name `{name}` for itself. Choose another."
        )


def _swap(folders: Mapping[Path, list[_Swap]]) -> None:
    for folder, swaps in folders.items():
        (folder / STAGING / JOURNAL).write_text(json.dumps(swaps), encoding="ascii")
        for index, swap in enumerate(swaps):
            _patiently(folder / swap.name, partial(_put_new, folder, swap, index))
    for folder in folders:
        (folder / STAGING / JOURNAL).unlink()


def _put_new(folder: Path, swap: _Swap, index: int) -> None:
    try:
        _put(folder, swap.name, f"new{index}" if swap.digest else None)
    except PermissionError:
        # An open file that would not change need not stand in the way of the others.
        if not (swap.digest and _holds(folder / swap.name, swap.digest)):
            raise


def _put(folder: Path, name: str, staged: str | None) -> None:
    target = folder / name
    if staged:
        target.parent.mkdir(parents=True, exist_ok=True)
        (folder / STAGING / staged).replace(target)
    else:
        target.unlink(missing_ok=True)
        _prune(_steps(folder, target.parent))


def _journal(folder: Path) -> list[_Swap]:
    """One that breaks off was being written, and then nothing had been replaced."""
    path = folder / STAGING / JOURNAL
    with suppress(ValueError, TypeError, RecursionError, FileNotFoundError):
        if not _link_on_the_way(folder, path) and path.is_file():
            return [_Swap(*entry) for entry in json.loads(path.read_bytes())]
    return []


def _recover(folder: Path) -> None:
    """Can itself be interrupted and run again. A file that has been changed since is left as it is."""
    staging = folder / STAGING
    try:
        for index, (name, digest, existed) in enumerate(_journal(folder)):
            if not _is_inside(folder, name):
                continue
            was_put = _holds(folder / name, digest) if digest else not (folder / name).exists()
            # One that is still staged was never put, even if the old file holds the same.
            was_put &= not os.path.lexists(staging / f"new{index}")
            if was_put and (not existed or os.path.lexists(staging / f"old{index}")):
                _put(folder, name, f"old{index}" if existed else None)
            _prune(_steps(folder, folder / name)[1:])
    except OSError as error:
        raise _half_replaced(folder, error) from error
    if staging.is_symlink() or staging.is_file():
        staging.unlink()
    shutil.rmtree(staging, ignore_errors=True)


def _half_replaced(folder: Path, error: OSError) -> UsageError:
    return UsageError(
        f"pnp was stopped while it replaced the files in {folder}, and cannot put the old ones back "
        f"({error.strerror}). Make the folder writable, or delete its {STAGING} and build it afresh."
    )


def _is_old_staging(path: Path) -> bool:
    """Earlier versions staged in a folder with a random name."""
    with suppress(OSError):
        return not path.is_symlink() and all(
            re.fullmatch(r"(new|old)\d+", each.name) for each in path.iterdir()
        )
    return False


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()


def _file_digest(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _holds(path: Path, digest: str) -> bool:
    return path.is_file() and _file_digest(path) == digest


def _recorded(folder: Path) -> dict[str, str]:
    try:
        return dict(json.loads((folder / RECORD).read_bytes()).items())
    except (OSError, ValueError, AttributeError):
        return {}


def _is_inside(folder: Path, name: str) -> bool:
    """A record or a journal may have come with a stranger's project."""
    if not isinstance(name, str) or re.search(r"[\0\ud800-\udfff]", name):
        return False
    return not (Path(name).anchor or ".." in Path(name).parts or _link_on_the_way(folder, folder / name))


def _steps(out: Path, path: Path) -> list[Path]:
    """The path, then each folder above it that is inside `out`."""
    return [path, *path.parents][: len(path.relative_to(out).parts)]


def _link_on_the_way(out: Path, path: Path) -> Path | None:
    return next(filter(Path.is_symlink, _steps(out, path)), None)


def refuse_links(out: Path, path: Path) -> None:
    if link := _link_on_the_way(out, path):
        raise UsageError(
            f"{link} is a link, and pnp writes only inside {out}. Remove it, or give another --out."
        )


def _prune(folders: Iterable[Path]) -> None:
    """Removes folders that are left empty, from the innermost."""
    with suppress(OSError):
        for folder in filter(Path.exists, folders):
            folder.rmdir()
