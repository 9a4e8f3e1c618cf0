"""The game itself: cards, seats, contracts, play and scoring. No law of irregularities lives here."""
