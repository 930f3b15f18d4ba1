"""The `workings` command. A subcommand imports its solver only when it runs, so help is quick."""

import os
import sys
from collections.abc import Sequence

import click

from workings.cli.puzzles import convert, design, fill, letters, mines, numbers
from workings.cli.site import backup, listing, remove, restore, serve
from workings.cli.site import compile as compile_
from workings.core.errors import InputError

_BAD_INPUT = 2
_INTERRUPTED = 130

_PUZZLES = letters, numbers, mines, fill, design, convert
_MODULES = serve, *_PUZZLES, compile_, listing, remove, backup, restore
_WORKINGS = click.Group(
    commands=[module.command for module in _MODULES],
    help="Puzzle solvers that show their working.",
    no_args_is_help=False,
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
)


def main(arguments: Sequence[str] | None = None) -> int:
    """Run the command, and return its exit status. click's own `main` would choose other ones."""
    # Nothing here uses numpy's linear algebra, which would start a thread for every core.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    words = list(sys.argv[1:] if arguments is None else arguments)
    try:
        with _WORKINGS.make_context("workings", words) as context:
            _WORKINGS.invoke(context)
        sys.stdout.flush()
    except click.exceptions.Exit as end:  # after --help
        return end.exit_code
    except click.UsageError as error:
        cause = " ".join(error.format_message().split())
        command = error.ctx.command_path if error.ctx else "workings"
        print(f"workings: {cause} (see {command} --help)", file=sys.stderr)
        return _BAD_INPUT
    except InputError as error:
        print(f"workings: {error}", file=sys.stderr)
        return _BAD_INPUT
    except KeyboardInterrupt:
        return _INTERRUPTED
    except BrokenPipeError:  # as with `| head`; Python would complain again as it exits
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    return 0
