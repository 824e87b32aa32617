ADD Atwood, Alias Grace
SEARCHA Atwood, Margaret
SEARCHT
ADD Parker, D., Resume
ADD Parker, D., Résumé
GETBOOK parker, d., resume
