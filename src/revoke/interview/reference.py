"""A quick reference for the table, in our own words and with the 2017 edition's numbers."""

REFERENCE: dict[str, tuple[str, ...]] = {
    "Who may ask about a revoke": (
        "Declarer may ask a defender who shows out (Law 61B1).",
        "Dummy may ask declarer, but never a defender (61B2).",
        "A defender may ask declarer or partner. Asking partner may pass unauthorized information (61B3).",
        "Asking gives nobody the right to turn over quitted tricks. Only you can order that during play (61C, 66C).",
        "Nobody has to own up to an established revoke, but nobody may hide one (72B).",
    ),
    "When it is established": (
        "When the offender or partner leads, plays or names a card to the next trick (Law 63A1, 63A2).",
        "When either of them claims or concedes (63A3).",
        "When their agreement to an opponent's claim becomes final: they call on the next board, or the round "
        "ends (63A4). Under the 2007 Laws, as soon as they agree.",
        "Not by turning the trick over, and not by an opponent's lead.",
    ),
    "Tricks that move": (
        "The revoker's own hand won the trick: that trick, and one more if the side won a later one (Law 64A1).",
        "Otherwise one trick, if the side won that trick or a later one (64A2). Dummy's trick is not declarer's.",
        "Earlier tricks never move. The transfer applies even if the revoke did no harm.",
        "If it does not repair the damage, give the probable result with no revoke instead, never as well (64C).",
    ),
    "Penalty cards": (
        "A defender's corrected revoke card is a major penalty card, however small (Laws 62B1, 50B).",
        "It is played at the first legal chance; following suit and a lead restriction come first (50D1).",
        "On partner's lead, declarer may demand its suit, or forbid it while partner keeps the lead, and the card "
        "is picked up. Or declarer may do neither, and it stays (50D2).",
        "With several, declarer chooses which is played, and may demand one suit or forbid any of them (51).",
        "Declarer and dummy never have penalty cards.",
    ),
    "Trick 12": (
        "The revoke is put right, even if established, until all four hands are back in the board (Law 62D1).",
        "No trick moves for it (64B6). Once the hands are back, only equity is left.",
        "If a defender revoked before partner played, the withdrawn card must not guide partner's choice (62D2).",
    ),
    "Dummy": (
        "Dummy can revoke. No trick moves, but equity applies (Laws 64B3, 64C).",
        "Dummy may not point out a defender's revoke until play is over (43A1).",
        "A dummy who looks at another hand, or leaves the seat to watch, loses the right to ask (43A2). If such a "
        "dummy stops declarer's revoke, it is put right and still paid for (43B2b). If such a dummy points out a "
        "defender's, declarer keeps the table score (43B3).",
    ),
    "Late discovery": (
        "Until a non-offender calls on the next board or the round ends: tricks move as usual.",
        "After either: no trick moves, but you still restore equity (Laws 64B4, 64B5, 64C).",
        "After the correction period, usually 30 minutes after the scores are up: nothing changes (79C).",
        "Mixed cards do not end the matter. Rebuild the play and decide on the balance of probabilities (66D, 85A).",
    ),
}
