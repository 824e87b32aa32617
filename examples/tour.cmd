# A few lines from each of Carrel's five jobs.
SEED 1

ECHO == A lending library ==
ADD Atwood, Margaret, The Handmaid's Tale
ADD Atwood, Margaret, Alias Grace
ADD Brontë, Charlotte, Jane Eyre
SEARCHA Atwood
GETBOOK bronte, charlotte, jane eyre
GETBOOK Brontë, Charlotte, Jane Eyre
RETURNBOOK Brontë, Charlotte, Jane Eyre

ECHO
ECHO == Sudoku ==
SUDOKU 4 - 1 - - 2 - - 2 - - 1 - 1 - -
SUDOKU COUNT

ECHO
ECHO == A board with sums ==
BOARD GRID
1 - 3
- 6 -
END
BOARD ROWSUMS 6 15
BOARD COLSUMS 5 8 8
BOARD SOLVE
BOARD WALK VERTICALSNAKE

ECHO
ECHO == Points, exactly ==
LINE y = 3x
POINTS (0.1, 0.3) (0.1, 0.31) (1/3, 1) (2, 5)
SHAPE CIRCLE (0, 0) 1
POINTS (0.6, 0.8) (0, 0) (1, 1)

ECHO
ECHO == A crossword, and its codeword ==
CROSSWORD NEW 5
CROSSWORD ACROSS 1 1 shelf
CROSSWORD ACROSS 3 1 often
CROSSWORD ACROSS 5 1 yearn
CROSSWORD DOWN 1 1 story
CROSSWORD DOWN 1 3 extra
CROSSWORD CLOSE
CROSSWORD SHOW
ENCODE 5
CODEWORD KEY
