"""The games on the site, in the order of its menu."""

from workings.web.api import crossword, letters, mines, numbers, play, record, solve

GAMES = (
    play.GAME,
    letters.GAME,
    numbers.GAME,
    mines.GAME,
    crossword.GAME,
    solve.GAME,
    record.GAME,
)

ROOM_GAMES = {game.room.name: game.room for game in GAMES if game.room}
