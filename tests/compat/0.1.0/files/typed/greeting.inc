ECHO Good morning
