"""Output folders under processes that compete, or are killed."""

import hashlib
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest
from export_support import tree

from pnp.model.findings import UsageError
from pnp.pipeline.folder import claimed, replace_files, replace_trees, require_whole

posix = pytest.mark.skipif(os.name == "nt", reason="needs SIGKILL, links or file modes")

START = """
import os, signal, sys
from pathlib import Path
from pnp.pipeline.folder import *
out = Path(sys.argv[1])
"""
KILL = """
left = int(sys.argv[2])
def count(event, arguments):
    global left
    if event in ("os.rename", "os.remove") and (left := left - 1) == 0:
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(count)
"""
OLD = {"kept": b"same", "changed": b"old", "sub/gone": b"old"}
NEW = {"kept": b"same", "changed": b"new", "other/added": b"new"}
WRITES = {
    "files": "replace_files(out / 'a', {{'sub/gone': None}} | {0})",
    "trees": "replace_trees(out, {{out / 'a': {0}.items()}})",
}


def start(code, *arguments, **options):
    return subprocess.Popen([sys.executable, "-c", START + code, *map(str, arguments)], **options)


def written(out, code, files):
    exec(code.format(files), {"out": out, "replace_files": replace_files, "replace_trees": replace_trees})
    return tree(out)


def half_replaced(out):
    before = written(out, WRITES["files"], OLD)
    assert start(KILL + WRITES["files"].format(NEW), out, 4).wait() == -signal.SIGKILL
    return before


@posix
@pytest.mark.parametrize("code", WRITES.values(), ids=WRITES)
def test_a_kill_at_any_step_leaves_the_old_files_or_the_new(tmp_path, code):
    old, new, results = written(tmp_path / "old", code, OLD), written(tmp_path / "new", code, NEW), []
    for step in range(1, 30):
        written(out := tmp_path / str(step), code, OLD)
        status = start(KILL + code.format(NEW), out, step).wait()
        if status == 0:
            break
        assert status == -signal.SIGKILL
        with claimed(out / "a"):
            pass
        results.append(tree(out))
    undone = results.count(old)
    assert (undone >= 5, results, tree(out)) == (True, [old] * undone + [new] * (len(results) - undone), new)


@posix
@pytest.mark.parametrize("step", [1, 2, 3, 4])
def test_a_recovery_may_be_killed_too(tmp_path, step):
    before = half_replaced(tmp_path)
    assert start(KILL + "require_whole(out / 'a')", tmp_path, step).wait() == -signal.SIGKILL
    replace_files(tmp_path / "a", {})
    assert tree(tmp_path) == before


@posix
def test_what_the_user_changed_since_the_kill_stays(tmp_path):
    before = half_replaced(tmp_path)
    (tmp_path / "a/changed").write_bytes(b"mine")
    require_whole(tmp_path / "a")
    assert tree(tmp_path) == before | {"a/changed": b"mine"}


@posix
@pytest.mark.parametrize("whole", [True, False])
def test_a_read_only_folder(tmp_path, whole):
    written(tmp_path, WRITES["files"], OLD) if whole else half_replaced(tmp_path)
    before = tree(tmp_path)
    (tmp_path / "a").chmod(0o555)
    # File modes do not bind root.
    code = "import filelock; filelock.FileLock\nos.geteuid() or os.seteuid(65534)\nrequire_whole(out)"
    child = start(code, ".", cwd=tmp_path / "a", stderr=subprocess.PIPE)
    refused = b"UsageError: pnp was stopped" in child.communicate()[1]
    (tmp_path / "a").chmod(0o755)
    assert (child.returncode, refused, tree(tmp_path)) == (int(not whole), not whole, before)


def test_processes_take_turns(tmp_path):
    code = """
for _ in range(40):
    with claimed(out):
        count = int((out / "a").read_text()) if (out / "a").exists() else 0
        replace_files(out, dict.fromkeys("ab", b"%d" % (count + 1)))
"""
    children = [start(code, tmp_path / "out") for _ in range(3)]
    assert ([child.wait() for child in children], tree(tmp_path / "out")) == (
        [0] * 3,
        {"a": b"120", "b": b"120"},
    )


def test_a_refused_run_leaves_no_folder(tmp_path):
    with pytest.raises(UsageError), claimed(tmp_path / "out/deck"):
        raise UsageError("Refused.")
    assert tree(tmp_path) == {}


def test_only_pnps_own_leftovers_are_cleared(tmp_path):
    replace_files(tmp_path, {".pnp-files": b"{}", ".pnp-settings/mine": b"mine"})
    before = tree(tmp_path)
    replace_files(tmp_path / ".pnp-x1_y2z3w", {"new0": b"", "old0": b""})
    with claimed(tmp_path):
        pass
    assert tree(tmp_path) == before


@posix
@pytest.mark.parametrize("linked", [None, ".pnp-staging", ".pnp-lock", ".pnp-x1_y2z3w"])
def test_a_strangers_journal_touches_nothing_outside(tmp_path, linked):
    outside, folder = tmp_path / "outside", tmp_path / "out"
    names = ["../outside/old0", str(outside / "old0"), "link/old0", "link", "nul\0", 7]
    journal = json.dumps([(name, hashlib.sha256(b"mine").hexdigest(), False) for name in names]).encode()
    replace_files(outside, {"old0": b"mine"})
    replace_files(folder, {"kept": b"mine"})
    (folder / "link").symlink_to(outside)
    before = tree(tmp_path)
    if linked:
        (folder / linked).symlink_to(outside)
    else:
        (folder / ".pnp-staging").mkdir()
        (folder / ".pnp-staging/journal").write_bytes(journal)
    with claimed(folder):
        pass
    (folder / ".pnp-x1_y2z3w").unlink(missing_ok=True)
    assert tree(tmp_path) == before


@posix
@pytest.mark.parametrize("umask", [0o002, 0o027])
@pytest.mark.parametrize("code", WRITES.values(), ids=WRITES)
def test_a_file_has_the_rights_of_any_other_in_its_folder(tmp_path, code, umask):
    """Windows hands rights down from folder to folder, so those of the folders on the way count too."""
    (folder := tmp_path / "a").mkdir()
    folder.chmod(0o2777)
    watch = """
def show(event, arguments):
    if event == "os.rename":
        print(Path(arguments[0]).parent.stat().st_mode)
sys.addaudithook(show)
(out / "a/plain").mkdir()
(out / "a/plain/file").touch()
"""
    child = start(watch + code.format(NEW), tmp_path, umask=umask, stdout=subprocess.PIPE)
    assert set(map(int, child.communicate()[0].split())) == {(folder / "plain").stat().st_mode}
    assert {(folder / name).stat().st_mode for name in NEW} == {(folder / "plain/file").stat().st_mode}


@pytest.fixture
def hold(monkeypatch):
    """Refuses to replace or delete a file so many times, as Windows does while a program has it open."""
    monkeypatch.setattr("pnp.pipeline.folder.WINDOWS", True)
    monkeypatch.setattr("pnp.pipeline.folder.PAUSES", (0, 0, 0))
    monkeypatch.setattr("pnp.pipeline.folder._lock", lambda folder, _: folder.mkdir(exist_ok=True))
    held = {}

    def guarded(original):
        def call(*paths, **options):
            if held.get(name := paths[-1].name):
                held[name] -= 1
                raise PermissionError(13, "Access is denied")
            return original(*paths, **options)

        return call

    for method in ("replace", "unlink"):
        monkeypatch.setattr(Path, method, guarded(getattr(Path, method)))
    return held.update


@pytest.mark.parametrize("name", ["changed", "gone"])
def test_a_file_that_is_held_open_is_named_and_nothing_changes(tmp_path, hold, name):
    before = written(tmp_path, WRITES["files"], OLD)
    hold({"kept": 99, name: 99})
    with pytest.raises(UsageError, match=f"{name} is open in another program"):
        replace_files(tmp_path / "a", NEW | {"sub/gone": None})
    assert tree(tmp_path) == before


@pytest.mark.parametrize("held", [{"changed": 3}, {"kept": 99}], ids=["for a moment", "unchanged"])
def test_a_held_file_that_need_not_stop_a_build(tmp_path, hold, held):
    written(tmp_path, WRITES["files"], OLD)
    hold(held)
    assert written(tmp_path, WRITES["files"], NEW) == {"a": None, "a/other": None} | {
        f"a/{name}": data for name, data in NEW.items()
    }


@pytest.mark.parametrize(("folder", "name"), [("aux", "cards.pdf"), ("a", "art/NUL.png")])
def test_windows_is_asked_to_write_to_no_device(tmp_path, hold, folder, name):
    with pytest.raises(UsageError, match="Windows keeps the name"):
        replace_files(tmp_path / folder, {name: b""})
    assert not any(tree(tmp_path).keys() - {"a"})
