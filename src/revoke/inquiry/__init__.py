"""Which unknown facts matter, and which combinations of facts no board could produce."""
