ECHO Nesbø
