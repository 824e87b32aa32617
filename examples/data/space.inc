CROSSWORD BUILD
planet: It goes round a star
orbit: The path it takes
comet: A snowball with a tail
crater: A dent in the Moon
eclipse: When one body hides another
rocket: The way up
END
CROSSWORD TITLE Space
