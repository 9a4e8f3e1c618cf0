"""The Laws, a file for each. A clause is one function, in the book's order, that returns its finding.

`order.py` applies them to a board. Clauses have their 2017 numbers; `editions.py` holds what 2007 changes.
"""
