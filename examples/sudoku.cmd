# Set a Sudoku, grade it and ask for help; then a worksheet's worth at once.
SEED 11
SUDOKU GENERATE HARD
SUDOKU GRADE
SUDOKU HINT

SUDOKU GENERATE 4
SUDOKU EXPLAIN

SUDOKU GENERATE EASY TIMES 3
SUDOKU GRADE FROM data/puzzles.sdm
