verdict-closer-than-chance = closer than chance
verdict-not-clearly-closer = not clearly closer than chance
verdict-too-little-data = too little data to tell
