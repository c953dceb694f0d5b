"""Runs pnp and its peers side by side, and prints each figure beside its target. Linux only.

It needs the `benchmark` extra. docs/speed.md has the method.
"""

import argparse
import sys
import tempfile
from pathlib import Path

from job import projects, report
from job.jobs import JOBS, Bench
from job.tools import Failed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("jobs", nargs="*", metavar="JOB", help=f"any of {', '.join(JOBS)}; by default all")
    parser.add_argument("--release", type=Path, metavar="PNP", help=f"the program of {projects.RELEASE}")
    parser.add_argument("--rounds", type=int, metavar="N", help="so many timed rounds of each job")
    parser.add_argument(
        "--keep", type=Path, metavar="DIR", help="keep the projects there, and use them again"
    )
    parser.add_argument("--write", action="store_true", help="put this run into docs/speed.md")
    given = parser.parse_args()
    if unknown := [name for name in given.jobs if name not in JOBS]:
        parser.error(f"there is no job {unknown[0]}: use {', '.join(JOBS)}")
    if given.release and not given.release.is_file():
        parser.error(f"there is no program {given.release}")
    with tempfile.TemporaryDirectory() as temporary:
        root, targets = Path(given.keep or temporary).resolve(), []
        bench = Bench(root, given.release and given.release.absolute(), given.rounds, [])
        for name in given.jobs or JOBS:
            print(f"Running {name}", file=sys.stderr)
            targets += JOBS[name](bench)
        text = "\n".join(report.lines(targets, bench.results))
    print(text)
    if given.write:
        report.write_into(projects.ROOT / "docs/speed.md", text)


if __name__ == "__main__":
    try:
        main()
    except Failed as error:
        sys.exit(str(error))
    except KeyboardInterrupt:
        sys.exit("Stopped.")
