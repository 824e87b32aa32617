SUDOKO SHOW
SOLVE
xyzzy
HELP SUDOKO
LET 9 = x
LET who = me
ECHO ${whom}
ECHO ${who
END
FOR i IN 1..x
END
FOR n IN 2, 200
  BOARD NEW ${n}
END
FOR n IN 1..99999999
END
INCLUDE data/loop.inc
INCLUDE data/lop.inc
INCLUDE data
INCLUDE "data/loop.inc
ECHO Solutions: 12
EXPECT Solutions: 1
UNDO
UNDO
LET grid = GRID
BOARD ${grid}
BOARD NEW 1
BOARD SAVE script.cmd
BOARD SAVE board.doc
BOARD LOAD data/binary.dat
BOARD GRID
1 2
ECHO the END was forgotten
FOR i IN 1..2
