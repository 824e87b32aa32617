-- The other programs' changes that these tables have seen, as PRAGMA data_version counts them.
CREATE TEMP TABLE indexed_version (data_version INTEGER);
INSERT INTO indexed_version VALUES (NULL);

-- The titles whose open loans are indexed, and those loans.
CREATE TEMP TABLE indexed_book (book INTEGER PRIMARY KEY, on_loan INTEGER NOT NULL);
CREATE TEMP TABLE open_loan (id INTEGER PRIMARY KEY, book INTEGER, borrower_key TEXT, due TEXT);
CREATE INDEX temp.open_loan_by_book ON open_loan (book, borrower_key, due);

CREATE TEMP TRIGGER count_opened_loan AFTER INSERT ON open_loan BEGIN
    UPDATE indexed_book SET on_loan = on_loan + 1 WHERE book = new.book;
END;
CREATE TEMP TRIGGER count_closed_loan AFTER DELETE ON open_loan BEGIN
    UPDATE indexed_book SET on_loan = on_loan - 1 WHERE book = old.book;
END;
CREATE TEMP TRIGGER index_new_loan AFTER INSERT ON main.loan BEGIN
    INSERT INTO open_loan SELECT new.id, new.book, new.borrower_key, new.due
        FROM indexed_book WHERE book = new.book AND new.ended IS NULL;
END;
CREATE TEMP TRIGGER index_changed_loan AFTER UPDATE ON main.loan BEGIN
    DELETE FROM open_loan WHERE id = old.id;
    INSERT INTO open_loan SELECT new.id, new.book, new.borrower_key, new.due
        FROM indexed_book WHERE book = new.book AND new.ended IS NULL;
END;
CREATE TEMP TRIGGER index_deleted_loan AFTER DELETE ON main.loan BEGIN
    DELETE FROM open_loan WHERE id = old.id;
END;

-- The pairs of a title and a last name whose books are indexed by first name, and those books.
CREATE TEMP TABLE indexed_name (title_key TEXT, last_key TEXT, PRIMARY KEY (title_key, last_key));
CREATE TEMP TABLE namesake (
    id        INTEGER PRIMARY KEY,
    title_key TEXT,
    last_key  TEXT,
    first_key TEXT              -- NULL until it is next needed, as SQL cannot fold text
);
CREATE INDEX temp.namesake_by_name ON namesake (first_key, title_key, last_key);

CREATE TEMP TRIGGER index_new_book AFTER INSERT ON main.book BEGIN
    INSERT INTO namesake SELECT new.id, title_key, last_key, NULL
        FROM indexed_name WHERE title_key = new.title_key AND last_key = new.last_key;
END;
CREATE TEMP TRIGGER index_renamed_book AFTER UPDATE OF first, last_key, title_key ON main.book BEGIN
    DELETE FROM namesake WHERE id = old.id;
    INSERT INTO namesake SELECT new.id, title_key, last_key, NULL
        FROM indexed_name WHERE title_key = new.title_key AND last_key = new.last_key;
END;
CREATE TEMP TRIGGER index_deleted_book AFTER DELETE ON main.book BEGIN
    DELETE FROM namesake WHERE id = old.id;
END;
