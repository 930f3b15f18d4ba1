"""Fuzzes our own parsers, and exits 1 if any input is mishandled."""

import os
import sys
import tempfile
from pathlib import Path

import click

os.environ["NUMBA_BOUNDSCHECK"] = "1"  # numba reads it as it is imported

from benchmarks.fuzz import addresses, messages, puzzle_files, rooms, things, typed_text
from benchmarks.fuzz.trials import MEMORY_MEGABYTES, cap_process, try_inputs
from benchmarks.report import report
from workings.store.address import SQLITE_FILE
from workings.web.app import create_app
from workings.web.hosting.compiling import SOLVERS, load_solver
from workings.web.settings import Settings


@click.command(help=__doc__)
@click.argument("names", nargs=-1, metavar="[TARGET]...")
@click.option("--seconds", default=10.0, help="Processor time for each target.")
@click.option("--first", default=0, help="The seed of the first input.")
@click.option("--keep", type=Path, help="A folder for the inputs that are mishandled.")
def main(names: tuple[str, ...], seconds: float, first: int, keep: Path | None) -> None:
    for solver in SOLVERS:  # so that no input's time goes on compiling
        load_solver(solver)
    with tempfile.TemporaryDirectory() as folder:
        app = create_app(Settings(Path(folder, SQLITE_FILE), solver_threads=0))
        app.extensions["services"].hub.stop()  # so that all the work is on this thread
        database = app.extensions["services"].database
        targets = {
            **puzzle_files.targets(),
            **typed_text.targets(),
            "messages": messages.target(database),
            **rooms.targets(database),
            "things": things.target(app),
            "addresses": addresses.target(app, database),
        }
        if unknown := set(names) - set(targets):
            raise click.UsageError(f"There is no {min(unknown)}. Try {', '.join(targets)}.")
        cap_process()
        results = []
        for name in names or targets:
            count, findings = try_inputs(targets[name], first, seconds)
            aim = f"no fault, within {targets[name].seconds:g} s and {MEMORY_MEGABYTES} MB"
            results.append(report(f"Fuzzing {name}", f"{count:,} inputs", aim, not findings))
            for finding in findings:
                print(f"  seed {finding.seed}: {finding.fault}", flush=True)
                if keep:
                    keep.mkdir(parents=True, exist_ok=True)
                    (keep / f"{name}-{finding.seed}").write_bytes(finding.data)
        database.close()
    sys.exit(0 if all(results) else 1)


main()
