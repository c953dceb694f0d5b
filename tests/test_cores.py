"""Work on several cores: the same output as on one, and nothing left behind by Ctrl-C.

Each runs in a process of its own, since only one with a single thread has workers.
"""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import pnp

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux has workers")

ROOT = Path(pnp.__file__).parent.parent
ENVIRONMENT = os.environ | {"PYTHONPATH": str(ROOT)}
# So many cores, whatever the machine has, and workers for however little work. It counts what they deliver.
SET_UP = """
import json, os, sys
from pnp import cores, workers
os.sched_getaffinity = lambda _: range({cores})
cores.SECONDS_ALONE, cores.SECONDS_FOR_A_WORKER, workers.REMEMBERED_BYTES = 0.002, 1e-6, 20_000
delivered, results = set(), workers.Workers.results
def counted(self, wait=False):
    made = results(self, wait)
    delivered.update(type(each).__name__ for each in made.values())
    return made
workers.Workers.results = counted
"""
COMMAND = "from pnp.cli import main\ntry: main()\nfinally: print(json.dumps(sorted(delivered)))"
PROJECT = """\
game: wood
kinds:
  beast: {template: beast, fields: {cost: {type: number}}}
  place: {}
cards: cards.csv
"""
TEMPLATE = """\
styles: {default: {font: title}}
icons:
  dot: [{circle: [5, 5, 4], fill: colour}]
draw:
  - clip: [2, 2, 60, 85, 2]
    group: [{rect: [0, 0, 9, 9], fill: "#aa0000"}, {rect: [9, 0, 9, 9], fill: "#00aa0080"}]
  - {text: "{{ card.name }}", box: [5, 5, 50, 10], outline: {colour: "#ffffff", width: 0.2}, italic: card.cost > 280}
  - {text: "{{ card.text | markup }} [[dot]] [[leaf]]", box: [5, 20, 50, 30], font: body}
  - {if: card.cost == 250, text: "Near the cut", box: [0, 80, 30, 8]}
  - {if: card.cost == 260, art: emblem, with: {seed: card.name, motif: "book", colour: "#aa0000"}, box: [5, 55, 20, 20]}
"""


def run(folder, cores, program, *arguments):
    command = [sys.executable, "-c", SET_UP.format(cores=cores) + program, *arguments]
    return subprocess.run(command, cwd=folder, env=ENVIRONMENT, capture_output=True, text=True, timeout=300)


def files_in(folder):
    return {path.relative_to(folder): path.read_bytes() for path in folder.rglob("*") if path.is_file()}


def write_deck(folder, count=360, odd_texts=None):
    """Its later cards bring a new kind, new letters and new branches of the template."""
    texts = {170: "Żółć", 200: "A *stray", 230: "Another *stray", 240: "Ωμέγα 🦊"} | (odd_texts or {})
    rows = [
        f"Fox {n},beast,{n},{texts.get(n, f'Draw **{n % 7}** cards.')}"
        if n < 300
        else f"Wood {n},place,,Rest."
        for n in range(count)
    ]
    (folder / "templates").mkdir()
    (folder / "templates/beast.yaml").write_text(TEMPLATE, encoding="utf-8")
    (folder / "cards.yaml").write_text(PROJECT, encoding="utf-8")
    (folder / "cards.csv").write_text("\n".join(["name,kind,cost,text", *rows]), encoding="utf-8")


def outcome(folder, cores, *arguments):
    done = run(folder, cores, COMMAND, *arguments)
    *said, delivered = done.stdout.splitlines()
    return (done.returncode, said, done.stderr, files_in(folder)), json.loads(delivered)


@pytest.mark.parametrize("flags", ["", "--layout duplex --bleed 2", "--ink low"])
def test_a_build_gives_the_same_bytes_and_findings_on_any_number_of_cores(tmp_path, flags):
    write_deck(tmp_path)
    alone, delivered = outcome(tmp_path, 1, "build", *flags.split())
    assert alone[0] == 0 and "[unbalanced-markup]" in alone[2] and "[safe-zone]" in alone[2] and not delivered
    for cores in (2, 4):
        together, delivered = outcome(tmp_path, cores, "build", *flags.split())
        assert together == alone and "Piece" in delivered


def test_workers_draw_whole_pages(tmp_path):
    rows = "".join(f"Fox {n},50\n" for n in range(20))
    (tmp_path / "deck.csv").write_text(f"name,count\n{rows}", encoding="utf-8")
    alone, _ = outcome(tmp_path, 1, "build", "deck.csv")
    together, delivered = outcome(tmp_path, 3, "build", "deck.csv")
    assert alone[0] == 0 and together == alone and "_Contents" in delivered


@pytest.mark.parametrize("game", ["infection", "soma"])
def test_a_worker_draws_a_game_s_cards_while_its_documents_are_laid_out(tmp_path, game):
    alone, _ = outcome(tmp_path, 1, "build", "--game", game)
    together, delivered = outcome(tmp_path, 2, "build", "--game", game)
    assert alone[0] == 0 and together == alone and "bytes" in delivered


def test_workers_lay_out_drawings(tmp_path):
    for n in range(40):
        filtered = ' style="filter: blur(1px)"' * (n == 33)
        circle = f'<circle cx="30" cy="30" r="{n + 1}" fill="currentColor"{filtered}/>'
        svg = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 60 60">{circle}</svg>'
        (tmp_path / f"{n}.svg").write_text(svg, encoding="utf-8")
    rows = "".join(f"Fox {n},{n % 40}.svg\n" for n in range(50))
    (tmp_path / "deck.csv").write_text(f"name,art\n{rows}", encoding="utf-8")
    alone, _ = outcome(tmp_path, 1, "build", "deck.csv")
    together, delivered = outcome(tmp_path, 2, "build", "deck.csv")
    assert alone[0] == 0 and together == alone and "Piece" in delivered


def test_the_benchmark_can_profile_a_build(tmp_path):
    (tmp_path / "deck.csv").write_text("name\nFox\n", encoding="utf-8")
    command = [sys.executable, "-P", ROOT / "benchmarks/job/phases.py", "build", "deck.csv"]
    rows = subprocess.check_output(command, cwd=tmp_path, env=ENVIRONMENT, text=True).splitlines()
    assert {"loading", "imposing", "the manifest", "drawing"} <= {row.split("|")[1].strip() for row in rows}


def test_errors_are_the_same_on_any_number_of_cores(tmp_path):
    write_deck(tmp_path, odd_texts={150: "Long " * 900, 270: "[[no-such-icon]]", 290: "\u0e01"})
    alone, _ = outcome(tmp_path, 1, "check")
    assert alone[0] == 1 and "[text-overflow]" in alone[2] + "".join(alone[1])
    assert outcome(tmp_path, 3, "check")[0] == alone


@pytest.mark.parametrize("fault", ["os._exit(3)", "1 / 0", "lambda: 'not for pickle'"])
def test_what_a_worker_fails_at_is_done_without_it(tmp_path, fault):
    program = f"""
import time
def finish(number, ready):
    time.sleep(0.001)
    return ready or -number
print(cores.shared_out(range(99), lambda number: -number if number > 70 else {fault}, finish, ""))
"""
    done = run(tmp_path, 3, program)
    assert (json.loads(done.stdout), done.stderr) == ([-number for number in range(99)], "")


@pytest.mark.parametrize(
    "reason",
    [
        "import threading; threading.Thread(target=threading.Event().wait, daemon=True).start()",
        "import pnp.api; sys.platform = 'darwin'",
    ],
)
def test_a_process_with_threads_or_on_another_system_never_forks(tmp_path, reason):
    write_deck(tmp_path, 60)
    done = run(tmp_path, 4, f"{reason}\ndel os.fork\nimport pnp\nprint(pnp.build()[0].files[0].name)")
    assert (done.stdout, done.stderr) == ("cards.pdf\n", "")


def test_a_script_that_builds_runs_once(tmp_path):
    write_deck(tmp_path)
    program = "import atexit, pnp\natexit.register(print, 'end')\nprint('start')\npnp.build()\nprint(bool(delivered))"
    assert run(tmp_path, 2, program).stdout == "start\nTrue\nend\n"


def living(group):
    """The processes of a group, without those that only wait to be reaped."""
    found = []
    for path in Path("/proc").glob("[0-9]*/stat"):
        try:
            state, _, own = path.read_text(encoding="utf-8").rpartition(")")[2].split()[:3]
        except OSError:
            continue
        found += [path.parent.name] if int(own) == group and state != "Z" else []
    return found


def started_with_a_worker(folder, command):
    program = SET_UP.format(cores=2) + "from pnp.cli import run; run()"
    process = subprocess.Popen(
        [sys.executable, "-c", program, *command.split()],
        cwd=folder,
        env=ENVIRONMENT,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        # A test run in the background inherits a deaf ear to Ctrl-C.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    # An export stages its files once the cards are laid out.
    due = folder / ("build/deck/png/.pnp-staging" if "export" in command else "")
    while not due.exists() or len(living(process.pid)) < 2:
        assert process.poll() is None
        time.sleep(0.005)
    return process


@pytest.mark.parametrize("send", [os.killpg, os.kill])
@pytest.mark.parametrize("command", ["build deck.csv", "export png deck.csv"])
def test_ctrl_c_leaves_no_traceback_no_worker_and_the_earlier_files(tmp_path, command, send):
    (tmp_path / "deck.csv").write_text("name,text\nFox,Run.\n", encoding="utf-8")
    assert run(tmp_path, 1, COMMAND, *command.split()).returncode == 0
    earlier, count = files_in(tmp_path / "build"), 500 if "export" in command else 5000
    rows = "".join(f"Fox {n},Run {n} steps.\n" for n in range(count))
    (tmp_path / "deck.csv").write_text(f"name,text\n{rows}", encoding="utf-8")
    process = started_with_a_worker(tmp_path, command)
    send(process.pid, signal.SIGINT)
    assert (process.communicate()[1].strip(), process.returncode) == ("Aborted!", 1)
    assert living(process.pid) == [] and files_in(tmp_path / "build") == earlier


def test_a_worker_ends_when_its_parent_is_killed(tmp_path):
    (tmp_path / "deck.csv").write_text(
        "name\n" + "".join(f"Fox {n}\n" for n in range(5000)), encoding="utf-8"
    )
    process = started_with_a_worker(tmp_path, "build deck.csv")
    process.kill()
    # The worker holds this pipe open for as long as it lives.
    assert process.communicate(timeout=60)[1] == ""
