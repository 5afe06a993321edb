"""One package for each game. `courtclerk_rules.registry` lists them."""
