"""What the analysis page asks of the server. None of it is public."""
