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
ADD "King, Jr.", Martin Luther, Why, and "When"
ADD Sum, A., =1+1
ADD Gone, Long, Withdrawn
LIBRARY LEND Di: Withdrawn
LIBRARY PERIOD 14
LIBRARY LEND Ann: Emma
LIBRARY LEND Bo: A Wizard of Earthsea
SCRIPT
carrel --today 2026-01-10 --library catalogue.db <<'SCRIPT'
LIBRARY RENEW Bo: A Wizard of Earthsea
LIBRARY RETURN Di: Withdrawn
LIBRARY REMOVE Withdrawn
LIBRARY LEND Éd: The Odyssey
SCRIPT
carrel --today 2026-01-18 --library catalogue.db <<'SCRIPT'
GETBOOK Brontë, Charlotte, Jane Eyre
LIBRARY LOST Éd: The Odyssey
LIBRARY BACKUP catalogue-backup.db
LIBRARY EXPORT catalogue.csv
SCRIPT
head -c 6000 catalogue.db >catalogue-cut-short.db

carrel <<'SCRIPT'
POINTS ADD (1, 3) (1/3, 5/3) (2.5, 2.5) (3, 2) (7.5, 1) (-1e-30, 0.1)
LINE y = 2x + 1
POINTS SAVE points-line.txt
LINE y = x^2/3 - 1
POINTS SAVE points-curve.txt
SHAPE xy >= 3
POINTS SAVE points-region.txt
SHAPE CIRCLE (1, 2) 2
POINTS SAVE points-circle.txt
SHAPE ELLIPSE (0, 0) 5 2.5
POINTS SAVE points-ellipse.txt
SHAPE RECTANGLE (0, 0) (3, 2.75)
POINTS SAVE points-rectangle.txt
SHAPE POLYGON (0, 0) (6, 4) (0, 2)
POINTS SAVE points-polygon.txt
SHAPE LOAD ../typed/field.wkt
POINTS SAVE points-hole.txt
POINTS SAVE points.csv

SUDOKU GENERATE HARD
SUDOKU SAVE sudoku-9.txt
FOR side IN 25, 16, 4
  SUDOKU GENERATE ${side}
  SUDOKU SAVE sudoku-${side}.txt
END
SUDOKU SAVE sudoku-4-solution.txt SOLUTION

BOARD GENERATE 3 4 12
BOARD SAVE board.cmd
BOARD SAVE board.txt board-rows.txt board-columns.txt

CROSSWORD LOAD ../typed/farm.ipuz
CROSSWORD SAVE crossword.txt
CROSSWORD SAVE crossword-1.3.puz
CROSSWORD CLUE cat: Γάτα, in Greek
CROSSWORD SAVE crossword-2.0.puz
CROSSWORD SAVE crossword.ipuz
ENCODE 4
CODEWORD SAVE codeword.txt
CODEWORD SAVE codeword.ipuz
CROSSWORD GRID
C.T
.#.
END
CROSSWORD SAVE crossword-unfinished.txt
CODEWORD GRID
1 2 3
4 # 4
END
CODEWORD GIVEN 2=A
CODEWORD SAVE codeword-keyless.txt
CODEWORD SAVE codeword-keyless.ipuz
SCRIPT
mv board.cmd board.cmd.frozen

carrel >sudoku-levels.txt <<'SCRIPT'
FOR level IN EASY, MEDIUM, HARD, EXPERT
  SUDOKU GENERATE ${level} TIMES 1
END
SCRIPT

mkdir golden
cat >golden/loans.cmd <<'SCRIPT'
ADD Austen, Jane, Emma
LIBRARY LEND Ann: Emma
ADD Atwood
LIBRARY RETURN Bo: Emma
ECHO ${today}
SCRIPT
"$binary" test --bless golden
mv golden/loans.cmd golden/loans.cmd.frozen
