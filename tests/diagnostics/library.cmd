ADD Atwood, Alias Grace
SEARCHA Atwood, Margaret
SEARCHT
ADD Parker, D., Resume
ADD Parker, D., Résumé
GETBOOK parker, d., resume
LIBRARY LEND Room 4 Resume
ADD Parker, D., Resume
LIBRARY LEND Room 4: Resume
LIBRARY LEND Room 5: Resume
RETURNBOOK Parker, D., Resume
LIBRARY RETURN Room 44: Resume
LIBRARY RENAME Résumé => One, Two, and Three
LIBRARY IMPORT data/doubtful.csv
LIBRARY REMOVE Resume
LIBRARY REMOVE Emma
LIBRARY LOST Room 6: Resume
LIBRARY RENAME Resume
LIBRARY PERIOD 0
LIBRARY IMPORT data/three.csv
LIBRARY IMPORT data/titles.csv
LIBRARY IMPORT data/copies.csv
LIBRARY EXPORT books.csv
LIBRARY BACKUP data/three.csv
LIBRARY IMPORT data/stock-openpyxl.xlsx
LIBRARY IMPORT data/volumes.csv
LIBRARY OPEN any.db
