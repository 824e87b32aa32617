# A class's own words as a crossword; a lattice filled round one word; and a codeword.
SEED 3
CROSSWORD BUILD
planet: It goes round a star
orbit: The path it takes
comet: A snowball with a tail
crater: A dent in the Moon
eclipse: When one body hides another
rocket: The way up
END
CROSSWORD TITLE Space
CROSSWORD CLUES

CROSSWORD LOAD data/lattice.txt
CROSSWORD ACROSS 1 1 library
CROSSWORD FILL

CODEWORD GENERATE
CODEWORD COUNT
CODEWORD SOLVE
