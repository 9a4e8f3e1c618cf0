"""Trains the model of how people play. Run `python -m training --help`."""
