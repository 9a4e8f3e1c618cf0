"""What the laws ask about, as data. No law is decided here."""
