CREATE TABLE book (
    id        INTEGER PRIMARY KEY,
    last      TEXT NOT NULL,    -- the author's last name, or 'unknown'
    first     TEXT NOT NULL,
    title     TEXT NOT NULL,
    copies    INTEGER NOT NULL, -- in or out; 0 for a withdrawn book that has a history
    isbn      TEXT,
    year      INTEGER,
    last_key  TEXT NOT NULL,    -- last and title without case or accents, for matching
    title_key TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX book_by_author ON book (last_key, title, first, last);
CREATE INDEX book_by_title ON book (title_key, last_key);

CREATE TABLE loan (
    id       INTEGER PRIMARY KEY,
    book     INTEGER NOT NULL REFERENCES book (id),
    borrower TEXT,              -- NULL for a loan made with GETBOOK
    borrower_key TEXT,
    lent     TEXT NOT NULL,     -- dates are YYYY-MM-DD
    due      TEXT NOT NULL,
    renewals INTEGER NOT NULL DEFAULT 0,
    ended    TEXT,              -- NULL while the copy is out
    lost     INTEGER NOT NULL DEFAULT 0 -- 1 if it ended by being lost, not returned
) STRICT;
CREATE INDEX loan_by_book ON loan (book, ended);
CREATE INDEX loan_by_borrower ON loan (borrower_key, ended) WHERE borrower_key IS NOT NULL;

CREATE TABLE settings (
    loan_days INTEGER NOT NULL  -- this table has one row
) STRICT;
INSERT INTO settings (loan_days) VALUES (21);
