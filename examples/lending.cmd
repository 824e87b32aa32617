# A classroom library, from a spreadsheet to the overdue list.
# The books stay in memory here. To keep them, start with: LIBRARY NEW room4.db
LIBRARY IMPORT data/books.csv
LIBRARY PERIOD 14

LIBRARY LEND Blue table: Rebecca
LIBRARY LEND Red table: Rebecca
LIBRARY LEND Red table: Le Guin, Ursula K., A Wizard of Earthsea
LIBRARY RENEW red table: a wizard of earthsea
LIBRARY LOANS

LIBRARY RETURN Blue table: Rebecca
LIBRARY HISTORY
LIBRARY OVERDUE
LIBRARY FIND odysey
LIBRARY LIST
LIBRARY STATS
