"""The limit on every input. docs/limits.md lists them for players."""

MEGABYTE = 1024 * 1024

# Letters
MIN_LETTERS = 2
MAX_LETTERS = 12  # at five bits a letter, a word's key fits in 64 bits
MAX_TYPED_LENGTH = 200  # a selection, a word or a row of tiles, with its spaces and commas

# Word lists
MAX_WORD_LIST_BYTES = 32 * MEGABYTE
MAX_WORD_LIST_LINES = 2_000_000
MAX_WORD_LIST_LINES_ON_SITE = 400_000  # reading takes about 200 bytes a line
MAX_CROSSWORD_LIST_LINES_ON_SITE = 1_200_000

# Numbers. numbers/kernels/exact.py relies on the first three.
MAX_TILES = 8
MAX_TILE = 10_000
MAX_TARGET = 1_000_000
MAX_METHOD_LENGTH = 1_000
MAX_BRACKET_DEPTH = 20
MAX_SOLUTIONS = 500_000  # about 100 MB
MAX_SOLUTIONS_ON_SITE = 20_000

# Mines
MAX_BOARD_SIDE = 200
MAX_BOARD_FILE_BYTES = MEGABYTE // 4  # the largest board, in UTF-32, is 160 KB
MAX_SEED = 2**64
MAX_PASTED_POSITION = 200_000  # characters; the largest board, with commas and spaces, has 120,000
MAX_REPLAY_MOVES = 100_000  # in a link
MAX_RACE_CLICKS = 3_000  # for each racer
MINES_TIMES_KEPT = 100  # in each of the site's tables
MINES_TIMES_AN_HOUR = 60
MINES_TICKET_DAYS = 7  # from the deal to the sending of its time
MINES_CLOCK_SLACK_SECONDS = 2  # either way, for the network

# Crosswords
MAX_GRID_SIDE = 40  # a criss-cross of 100 words needs about 35
MAX_ENTRY_LENGTH = 30
MAX_PUZZLE_FILE_BYTES = 4 * MEGABYTE  # packed or unpacked
MAX_REBUS_LENGTH = 30
MAX_CLUE_LENGTH = 1_000  # also a title, an author or a copyright line
MAX_NOTES_LENGTH = 20_000
MAX_FILL_SECONDS = 3_600
MAX_FILL_THREADS = 64
MAX_LIFTING_DEPTH = 50
MAX_SCORE = 1_000_000  # either way from 0
MAX_BANNED_WORDS = 5_000
MAX_OWN_LISTS = 8
MAX_SAMPLE_TEXT_BYTES = 8 * MEGABYTE
MAX_DESIGN_WORDS = 200
MAX_PASTED_LENGTH = 100_000
MAX_WORDS_FILE_BYTES = MEGABYTE // 2

# What people share
MAX_NAME_LENGTH = 30
MAX_ROUNDS = 60
MAX_CLOCK_SECONDS = 120
MAX_SHOW_METHOD_LENGTH = 200
MAX_PLAYERS = 12
MAX_ROOMS = 10_000
ROOMS_AN_HOUR = 60  # this and the other rates are for one address
ROOM_VISITS_AN_HOUR = 6_000
ROOM_MOVES_AN_HOUR = 30_000
CROSSWORD_ROOMS_A_WEEK = 300  # they last longer, so one address could otherwise fill the site
MAX_ROOM_PUZZLE_BYTES = 48 * 1024  # compressed. A 15 × 15 is about 3 KB
MAX_QR_LENGTH = 300
MAX_PUBLISHED_BYTES = MEGABYTE // 8  # one crossword as it is stored. A 15 × 15 is about 8 KB
MAX_PUBLISHED_BYTES_IN_ALL = 250 * MEGABYTE
MAX_PUBLISHED_PUZZLES = 25_000
PUBLISHED_KB_A_WEEK = 5_000  # with updates. One address would need a year to fill the store

# The site's copy of what a browser keeps
MAX_COPY_BYTES = 32 * MEGABYTE  # about 50,000 results
MAX_COPY_BYTES_IN_ALL = 1024 * MEGABYTE
MAX_COPIES = 50_000
COPY_DAYS = 400  # from its last use. No browser keeps a cookie for longer
MAX_SYNC_BYTES = MEGABYTE // 2  # in one request, and so in one entry
MAX_SYNC_CHANGES = 1_000
MAX_LINKED_DEVICES = 10
LINK_CODE_MINUTES = 5
COPIES_A_WEEK = 1_000  # this and the other rates are for one address
COPY_GROWTH_KB_A_WEEK = 50_000
SYNCS_AN_HOUR = 40_000
SYNC_KB_AN_HOUR = 500_000  # both ways
LINK_CODES_AN_HOUR = 60
LINK_GUESSES_AN_HOUR = 60

# The socket
MAX_MESSAGE_BYTES = MEGABYTE // 2
MESSAGES_A_SECOND = 100
MAX_JOBS_A_SOCKET = 8
MAX_FEEDS_A_SOCKET = 2
MAX_HELD_MESSAGES = 32  # of one socket, while a solver is being compiled
MAX_HELD_BYTES = MAX_MESSAGE_BYTES
MAX_JOB_NAME_LENGTH = 64
SLOWEST_PACE = 0.1  # work a second
MAX_CACHED_WORD_LIST_BYTES = 600 * MEGABYTE
MAX_UPLOADING_BYTES = 3 * MAX_WORD_LIST_BYTES
MAX_SEARCH_BYTES = 1024 * MEGABYTE
MAX_LIST_READING_BYTES = 1024 * MEGABYTE  # for the child process that reads a word list

# One address's share, which a classroom must be able to play on
MAX_CACHED_WORD_LIST_BYTES_AN_ADDRESS = 400 * MEGABYTE  # the longest list, and two joins of it
MAX_UPLOADING_BYTES_AN_ADDRESS = 40 * MEGABYTE
MAX_SEARCH_BYTES_AN_ADDRESS = 400 * MEGABYTE  # a hard 15 × 15 fill is about 10
SHARE_OF_A_CORE = 0.2  # CPU time on its sockets' threads
CORE_SECONDS_AT_ONCE = 3

# What each socket is guaranteed, whatever the others at its address have used
SHARE_OF_A_CORE_A_SOCKET = 0.005
CORE_SECONDS_AT_ONCE_A_SOCKET = 0.25
ROOM_MOVES_A_SECOND_A_SOCKET = 5
ROOM_MOVES_AT_ONCE_A_SOCKET = 30
