"""What the cards say about equity: the solver, and the lines that Law 64C compares."""
