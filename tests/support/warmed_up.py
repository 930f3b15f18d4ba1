"""Importing this does the slow part of a site's start. Every `ForkedSite` is forked after it."""

import gc

from workings.web.app import GAMES

for game in GAMES:
    game.warm_up()
gc.freeze()
