"""Importing this does the slow part of a site's start. Every `ForkedSite` is forked after it."""

import gc

from workings.web.app import create_app  # noqa: F401
from workings.web.hosting.compiling import SOLVERS, load_solver

for name in SOLVERS:
    load_solver(name)
gc.freeze()
