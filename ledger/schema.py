"""The file format. A change is a new migration; a released migration is never edited."""

from sqlite_utils import Database, Migrations

from ledger.rows import read_rows, seal_of

APPLICATION_ID = 0x424E4B52  # "BNKR"
FORMAT = 2

migrations = Migrations("banker")


@migrations()
def format_1(db: Database) -> None:
    db.execute(
        """CREATE TABLE entries (
            number INTEGER PRIMARY KEY,
            time TEXT NOT NULL,
            request TEXT NOT NULL UNIQUE,
            action TEXT NOT NULL,
            description TEXT NOT NULL,
            answers TEXT NOT NULL,
            working TEXT NOT NULL,
            overridden TEXT NOT NULL,
            target INTEGER REFERENCES entries,
            undo_next INTEGER REFERENCES entries,
            redo_next INTEGER REFERENCES entries
        )"""
    )
    db.execute(
        """CREATE TABLE transfers (
            id INTEGER PRIMARY KEY,
            entry INTEGER NOT NULL REFERENCES entries,
            credit TEXT NOT NULL,
            debit TEXT NOT NULL CHECK (debit != credit),
            item TEXT NOT NULL,
            quantity INTEGER NOT NULL CHECK (typeof(quantity) = 'integer' AND quantity > 0),
            part TEXT NOT NULL
        )"""
    )
    db.execute(
        """CREATE TABLE facts (
            id INTEGER PRIMARY KEY,
            entry INTEGER NOT NULL REFERENCES entries,
            name TEXT NOT NULL,
            value TEXT NOT NULL,
            previous TEXT NOT NULL,
            part TEXT NOT NULL
        )"""
    )
    db.execute(
        """CREATE TABLE checkpoints (
            entry INTEGER PRIMARY KEY REFERENCES entries,
            balances TEXT NOT NULL,
            facts TEXT NOT NULL
        )"""
    )
    db.table("entries").create_index(["target"])
    db.table("transfers").create_index(["entry"])
    db.table("facts").create_index(["entry"])
    db.table("facts").create_index(["name"])
    for table in ("entries", "transfers", "facts", "checkpoints"):
        for change in ("update", "delete"):
            db.execute(
                f"""CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table}
                BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END"""
            )
    db.create_view(
        "account_names",
        """SELECT substr(name, 6) AS account, json_extract(value, '$') AS name, max(entry) AS entry
        FROM facts WHERE name GLOB 'name:*' AND value != 'null' GROUP BY 1""",
    )
    db.create_view(
        "journal",
        """SELECT number AS entry, time, action, description,
            coalesce(receiver.name, debit) AS debit, coalesce(giver.name, credit) AS credit, item, quantity
        FROM transfers JOIN entries ON number = transfers.entry
        LEFT JOIN account_names AS receiver ON receiver.account = debit
        LEFT JOIN account_names AS giver ON giver.account = credit
        ORDER BY transfers.id""",
    )
    db.create_view(
        "trial_balance",
        """SELECT account, item, sum(debits) AS debits, sum(credits) AS credits,
            sum(debits - credits) AS balance
        FROM (SELECT debit AS account, item, quantity AS debits, 0 AS credits FROM transfers
            UNION ALL SELECT credit, item, 0, quantity FROM transfers)
        GROUP BY item, account""",
    )
    db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    db.execute("PRAGMA user_version = 1")


@migrations()
def format_2(db: Database) -> None:
    """Seals. No row of format 1 changes."""
    for table in ("seals", "checkpoint_seals"):
        db.execute(f"CREATE TABLE {table} (entry INTEGER PRIMARY KEY, seal TEXT NOT NULL)")
        for change in ("update", "delete"):
            db.execute(
                f"""CREATE TRIGGER {table}_no_{change} BEFORE {change} ON {table}
                BEGIN SELECT RAISE(ABORT, 'the ledger is append-only'); END"""
            )
    # An older Banker that still has the file open must not add an entry that would then look damaged.
    db.execute(
        """CREATE TRIGGER entries_are_sealed BEFORE INSERT ON entries
        WHEN NOT EXISTS (SELECT 1 FROM seals WHERE entry = new.number)
        BEGIN SELECT RAISE(ABORT, 'this game now needs a newer Banker'); END"""
    )
    seals, seal = {}, ""
    for rows in read_rows(db.conn, 1, 2**62):
        seal = seals[rows.number] = seal_of(seal, rows)
    db.conn.executemany("INSERT INTO seals VALUES (?, ?)", seals.items())
    for number, *state in db.execute("SELECT * FROM checkpoints").fetchall():
        db.execute("INSERT INTO checkpoint_seals VALUES (?, ?)", (number, seal_of(seals.get(number), state)))
    db.execute("PRAGMA user_version = 2")
