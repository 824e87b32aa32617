#!/bin/sh
# Makes files/saved with the release's binary, whose absolute path is the one argument.
set -eu
binary=$1
carrel() { "$binary" --seed 1 "$@"; }
cd "$(dirname "$0")/files"
mkdir saved
cd saved

carrel --today 2026-01-01 <<'SCRIPT'
LIBRARY NEW catalogue.db
LIBRARY IMPORT ../typed/books.csv
BORROWER IMPORT ../typed/class.csv
BORROWER ADD Leaver, 6A
ADD Gone, Long, Withdrawn
LIBRARY SET Heidi => shelf = Top, "left"
LIBRARY PERIOD 14
LIBRARY LIMIT 2
LIBRARY LEND Leaver: Withdrawn
LIBRARY LEND P1: 002
LIBRARY LEND P1: Heidi
LIBRARY LEND P2: Jane Eyre
LIBRARY LEND 0003: 005
SCRIPT
carrel --today 2026-01-10 --library catalogue.db <<'SCRIPT'
LIBRARY RENEW Jane Eyre
LIBRARY RETURN Withdrawn
LIBRARY REMOVE Withdrawn
BORROWER FORGET Leaver
LIBRARY HOLD P2: Heidi
LIBRARY HOLD 0003: Heidi
LIBRARY RETURN Heidi
LIBRARY LOST 005
LIBRARY DUE 2026-04-13
LIBRARY EXPORT catalogue.json
SCRIPT

carrel <<'SCRIPT'
SHAPE y >= |x| AND (0 < y < 4 OR y > 1/x)
POINTS ADD A(1, 2) B(0, 3) (1/3, 1/3) Far(9, 0)
POINTS SAVE points.txt
POINTS SAVE points.csv

DEFINE save_sudoku name
  SUDOKU SAVE ${name}.txt
  SUDOKU SAVE ${name}.ipuz
END
SUDOKU GENERATE 6 EASY JIGSAW DIAGONAL
CALL save_sudoku jigsaw
SUDOKU GENERATE 4 KILLER
CALL save_sudoku killer
SUDOKU NEW 6
SUDOKU BOXES 3 2
SUDOKU SET 1 2 6
CALL save_sudoku tall-boxes
SUDOKU GENERATE 12 EASY
CALL save_sudoku twelve

WORDS MERGE ../typed/own-words.csv
WORDS ADD rustacean
WORDS SAVE words.csv

CROSSWORD NEW 1 8
CROSSWORD ACROSS 1 1 well-read
CROSSWORD CLUE 1 ACROSS Bookish
CROSSWORD CIRCLE 1 2
FOR ending IN txt, puz, ipuz
  CROSSWORD SAVE phrase.${ending}
END

WORDS ALPHABET GREEK
CROSSWORD BUILD γάτα, τυρί
WORDS ADD γάτα, τυρί
ENCODE 4
FOR ending IN txt, ipuz
  CROSSWORD SAVE greek-crossword.${ending}
  CODEWORD SAVE greek-codeword.${ending}
END

WORDS ALPHABET ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ
CROSSWORD BUILD sjö, öl
CROSSWORD SAVE listed-letters.txt
CROSSWORD SAVE listed-letters.ipuz
SCRIPT
