"""Double dummy."""
