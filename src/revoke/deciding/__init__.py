"""The steps that `decide.py` takes: the laws on the facts, on every fitting play, and the probable result."""
