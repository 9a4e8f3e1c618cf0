"""The rule book: a file for each law. `verdict.decide` applies them in order."""
