"""Rulings in words, in the terminal and in HTML. Nothing is decided here."""
