# Variables, loops, includes, checks and undo.
# Try it with another author: carrel --set author=Brontë examples/scripting.cmd
LET author = Austen
INCLUDE data/shelf.inc
SEARCHA ${author}

FOR side IN 1..4
  ECHO Latin squares of side ${side}
  BOARD NEW ${side}
  BOARD COUNT
END
EXPECT Solutions: 576

BOARD SET 1 1 4
BOARD COUNT
UNDO
BOARD COUNT
