INCLUDE loop.inc
