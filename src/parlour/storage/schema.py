"""The tables of the history's present format. docs/data.md describes them."""

VERSION = 2

MOVES = """CREATE TABLE moves (
        game_id TEXT NOT NULL, number INTEGER NOT NULL, move TEXT NOT NULL, at REAL NOT NULL,
        PRIMARY KEY (game_id, number)
    ) WITHOUT ROWID"""
OUTBOX = (
    "CREATE TABLE outbox (game_id TEXT PRIMARY KEY, pegs INTEGER NOT NULL, at INTEGER, bytes BLOB)"
)
NEW_IN_2 = (
    """CREATE TABLE games (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, options TEXT NOT NULL, puzzle TEXT NOT NULL,
        seed TEXT NOT NULL, names TEXT NOT NULL, retry_of TEXT, floor INTEGER NOT NULL,
        started REAL NOT NULL, cursor INTEGER NOT NULL, restarted_from INTEGER,
        assisted INTEGER NOT NULL, outcome TEXT, score INTEGER NOT NULL, shown INTEGER NOT NULL,
        secret INTEGER NOT NULL, resumable INTEGER NOT NULL, played_out INTEGER NOT NULL,
        notes TEXT NOT NULL, seconds REAL NOT NULL, par INTEGER, mistakes INTEGER, lost_at INTEGER,
        revision INTEGER NOT NULL, touched REAL NOT NULL, touched_order INTEGER NOT NULL,
        ended REAL, ended_order INTEGER, length INTEGER NOT NULL, moves_checksum INTEGER NOT NULL,
        checksum INTEGER NOT NULL
    )""",
    "CREATE INDEX games_by_order ON games (touched_order)",
    "CREATE INDEX games_by_seed ON games (seed)",
    # An older Parlour that is still running would change these columns and not the checksum.
    """CREATE TRIGGER keep_checksum BEFORE UPDATE OF assisted, par, mistakes, lost_at ON games
        WHEN new.checksum = old.checksum BEGIN SELECT RAISE(IGNORE); END""",
    "CREATE TABLE results (id TEXT PRIMARY KEY, pegs INTEGER NOT NULL, same_as TEXT)",
    """CREATE TABLE lessons (
        id TEXT PRIMARY KEY, tasks_done INTEGER NOT NULL, done_at REAL, checksum INTEGER NOT NULL
    ) WITHOUT ROWID""",
    """CREATE TABLE cards (
        id TEXT PRIMARY KEY, game TEXT NOT NULL, position TEXT NOT NULL, from_game TEXT,
        due REAL NOT NULL, schedule TEXT NOT NULL, touched REAL NOT NULL, checksum INTEGER NOT NULL
    )""",
    "CREATE TABLE looked_through (game_id TEXT PRIMARY KEY) WITHOUT ROWID",
    """CREATE TABLE settings (
        key TEXT PRIMARY KEY, value TEXT NOT NULL, touched REAL NOT NULL, checksum INTEGER NOT NULL
    ) WITHOUT ROWID""",
)
TABLES = (*NEW_IN_2, MOVES, OUTBOX)
