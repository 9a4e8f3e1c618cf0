"""The words for each thing that the laws can find: a paraphrase, never the Laws' own text.

`{c64C1}` is that clause, as the ruling's edition numbers it. The other fields come from `Names.words`.
"""

from typing import NamedTuple

from revoke.laws.findings import Point


class Words(NamedTuple):
    step: str = ""  # the reasoning; only a finding with a step is cited
    say: str = ""  # for the players
    judgement: str = ""  # left to the director, or open to dispute


_ESTABLISHED = "Playing to the next trick established the revoke."

WORDS: dict[Point, Words] = {
    Point.ALL_LEGAL: Words("Every card shown follows suit, or comes from a hand that could not."),
    Point.DID_NOT_FOLLOW: Words(
        "{Offender} did not {follow}{at_trick}, though able to. That is a revoke.",
        "{Offender} revoked by not following suit{at_trick}.",
    ),
    Point.IGNORED_RESTRICTION: Words(
        "{Offender} ignored {restriction}{at_trick}, though able to obey it. That is a revoke, just as failing "
        "to follow suit is.",
        "{Offender} revoked by ignoring {restriction}{at_trick}.",
    ),
    Point.KEPT_PENALTY_CARD: Words(
        "{Offender} did not play a penalty card when it was due{at_trick}. That is a revoke.",
        "{Offender} revoked by not playing a penalty card{at_trick}.",
    ),
    Point.DEEMED_REVOKE: Words(
        "{Offender} put no card on a trick{at_trick}, and it is too late simply to add one. That counts as a revoke, "
        "with or without a card of the suit led. A card goes into that trick now, of the suit led if there is "
        "one, and cannot win it.",
        "{Offender} played no card to a trick, which counts as a revoke. A card is added to that trick, of the "
        "suit led if possible; it does not change who won it.",
    ),
    Point.CARD_OWED: Words(
        "{Offender} put no card on a trick{at_trick}, but the two sides have not both played to the next. It is "
        "not yet a revoke: the card is simply supplied.",
        "{Offender} has not played to that trick, and must play a legal card to it now. There is no penalty.",
    ),
    Point.WAS_VOID: Words("{Offender} had no card of the suit led{at_trick}, and so could play any card."),
    Point.COULD_NOT_COMPLY: Words(
        "{Offender} could not do what was required{at_trick}, and so was free to play any other legal card.",
        "{Offender} could not comply, so the card played was legal.",
    ),
    Point.ONLY_HIDDEN: Words(
        "A card of dummy's was out of sight, but no wrong card was played. That is not a revoke.",
        judgement="If the hidden card misled the defenders to their cost, you may adjust under Law 12A1.",
    ),
    Point.MISSING_CARD: Words(
        "A missing card counts as having been in the hand all along, so not playing it can be a revoke.",
        judgement="A defender's missing card may also become a penalty card. If it turns up among the played "
        "cards, use Law 67 instead.",
    ),
    Point.EXTRA_CARD: Words(
        "A card taken back from a trick that had too many counts as held all along, so not playing it can be a "
        "revoke."
    ),
    Point.DUMMY_MISPLAYED: Words(
        "Dummy put out a card that declarer had not named, and both sides have played to the next trick. The "
        "cards stand as played, and any failure to follow that this caused is a revoke."
    ),
    Point.MISPLAY_WITHDRAWN: Words(
        "Dummy put out a card that declarer had not named, and the two sides have not both played to the next "
        "trick. It is replaced by the card named. The defenders may take back what they played after it, at no "
        "cost, and so may declarer if the defender on the right changes a card.",
        "Dummy's card goes back, and the one that declarer named is played. The defenders may change any card "
        "played since, and there is no penalty card.",
    ),
    Point.CONCEALED: Words(
        "Nobody has to report an established revoke of their own, but nobody may hide one.",
        judgement="If the revoke was hidden on purpose (a second revoke, a card kept out of sight, cards mixed "
        "early), consider a procedural or disciplinary penalty as well: Laws 72B3, 90 and 91.",
    ),
    Point.DISPUTED: Words(
        "The revoke is disputed. Decide on the balance of probabilities; mixed cards do not stop you, and a side "
        "that alone mixed its cards loses the doubt. Quitted tricks are turned over only when you say so.",
        judgement="This ruling holds only if you find that the revoke happened (Laws 66D and 85).",
    ),
    Point.DECLARER_ASKED: Words(
        "Declarer may ask a defender who shows out whether there is a card of the suit."
    ),
    Point.DUMMY_ASKED_DECLARER: Words(
        "Dummy may ask declarer about a failure to follow suit, unless dummy has lost that right (43A2)."
    ),
    Point.DUMMY_ASKED_DEFENDER: Words(
        "Dummy may not question a defender, or point out an irregularity during play. That does not change how "
        "the revoke is dealt with.",
        judgement="Dummy spoke out of turn: consider a procedural penalty (Laws 43B1 and 90), and Law 16B if "
        "declarer learned something from it.",
    ),
    Point.DEFENDER_ASKED_DECLARER: Words("A defender may ask declarer about a failure to follow suit."),
    Point.DEFENDER_ASKED_PARTNER: Words(
        "A defender may ask partner about a failure to follow suit.",
        judgement="The question may have given partner unauthorized information (Law 16B). Under the 2007 "
        "edition, your regulator may forbid it altogether.",
    ),
    Point.CORRECTED_AND_CHARGED: Words(
        "Dummy had lost his rights and was the first to query declarer's card. The card is replaced, and Law 64 "
        "applies all the same. The legal card decides who won the trick.",
        "Dummy had lost the right to ask. The card is put right, but the revoke is still paid for at the end of "
        "play, as though it had been established.",
    ),
    Point.NO_RECTIFICATION_NOW: Words(
        "Dummy had lost his rights and was the first to point out a defender's revoke. Nothing is put right, and "
        "play goes on as though nothing had happened.",
        "Dummy had lost the right to speak, so the play stands as it is.",
    ),
    Point.DEFENDERS_LOSE_GAIN: Words(
        "No trick moves, and declarer keeps the table result. Only the defenders' score is adjusted, to take "
        "away anything they gained.",
        "Declarer keeps the table result for it. The defenders cannot keep anything that it gained them.",
        "Whether the defenders gained is for you to judge. If they did, give equity; it changes their score alone.",
    ),
    Point.NO_RECTIFICATION_AT_ALL: Words(
        "No trick moves, and the revoke is not rectified.",
        judgement="This edition gives no rectification here. Whether the defenders may keep a gain is for you to "
        "decide under Law 12B1.",
    ),
    Point.PLAYED_ON: Words(
        "{Offenders} played to the next trick, which established the revoke.", _ESTABLISHED
    ),
    Point.PLAYED_OR_NAMED: Words(
        "{Offenders} led, played or named a card to the next trick, which established the revoke.",
        _ESTABLISHED,
    ),
    Point.OFFENDERS_CLAIMED: Words(
        "{Offenders} claimed or conceded, which established the revoke. Claimed tricks count as won.",
        "The claim established the revoke.",
    ),
    Point.AGREED_TO_CLAIM: Words(
        "{Offenders} agreed to the opponents' claim, which established the revoke.",
        "Agreeing to the claim established the revoke.",
    ),
    Point.AGREEMENT_FINAL: Words(
        "{Offenders} did not object to the opponents' claim before calling on the next board or the end of the "
        "round. That made their agreement final, and established the revoke.",
        "Letting the claim stand established the revoke.",
    ),
    Point.AGREEMENT_NOT_FINAL: Words(
        "The opponents' claim has not established the revoke. Agreeing to a claim does that only once "
        "the agreeing side calls on the next board or the round ends."
    ),
    Point.CLAIM_NOT_AGREED: Words(
        "{Offenders} did not agree to the opponents' claim, so it has not established the revoke."
    ),
    Point.NOT_PLAYED_ON: Words(
        "Neither {offender} nor {partner} had played to the next trick when attention was drawn, so the revoke "
        "is not established. Turning the trick over does not establish it, and nor does an opponent's lead."
    ),
    Point.PLAYED_ON_TOO_LATE: Words(
        judgement="Open point: play went on after attention was drawn. The Laws do not say that this "
        "establishes the revoke, so it is corrected. If the play cannot be unwound, adjust under Law 12."
    ),
    Point.STANDS_AS_PLAYED: Words(
        "An established revoke is not corrected: the trick stands as played.",
        "That trick stands as it was played. From now on {offender} must play a legal card.",
    ),
    Point.TOO_LATE: Words(
        "The revoke was first pointed out after the correction period, so the score is not changed for it.",
        "The correction period had ended when this was raised, so I cannot change the score for it.",
        "Law 64C names no deadline. The usual one is 30 minutes after the scores are on view (Laws 79C and "
        "92B), but your organizer may have set another.",
    ),
    Point.TOO_LATE_TO_COUNT: Words(
        judgement="Open point: the revoke raised too late is left out altogether. It neither cancels the other "
        "side's transfer nor makes a later revoke a repeat, since that would change the score after all."
    ),
    Point.MUST_CORRECT: Words("A revoke that is not established must be put right; nobody can waive that."),
    Point.WAS_CORRECTED: Words(
        "It was put right in time, so no trick moves for it.",
        "That was put right in time, and costs no trick.",
    ),
    Point.BOTH_ON_ONE_TRICK: Words(
        "Both sides revoked on one trick and only one has played to the next, so both revokes are put right and "
        "no trick moves. Every card that a defender takes back becomes a penalty card, and for each side the "
        "withdrawn cards are unauthorized information.",
        "Both sides revoked on that trick, so both revokes are put right. Any card a defender takes back becomes "
        "a penalty card.",
    ),
    Point.BOTH_WERE_CORRECTED: Words("Both sides' revokes on that trick were put right, so no trick moves."),
    Point.TRICK_12_CORRECTED: Words(
        "A revoke at trick 12 is put right, even if established, when it is found before all four hands are back "
        "in the board. The last two tricks are replayed.",
        "A revoke at trick 12 is put right, and the last two tricks are played again.",
    ),
    Point.TRICK_12_STANDS: Words(
        "The hands were back in the board, so the trick-12 revoke is not put right."
    ),
    Point.TRICK_12_PARTNER: Words(
        "If {partner} plays to trick 12 after {offender}, the withdrawn card must not guide the choice of card."
    ),
    Point.CLAIM_TO_SETTLE: Words(
        "Once the card is corrected, the claim is settled afresh.",
        "When the card has been changed I will rule on the claim. Any doubt goes against {offenders}.",
        "Open point: you settle the claim. Following a WBF Laws Committee minute of 2000, doubt goes against "
        "the revoker, not the claimer.",
    ),
    Point.CLAIM_SETTLED: Words(
        "With the card corrected, you settled the claim at {tricks} for declarer.",
        judgement="The result of the claim is your judgement, with doubt going against the revoker.",
    ),
    Point.CLAIM_SETTLED_FIRST: Words(
        "You settled the claim at {tricks} for declarer. Any transfer comes after that."
    ),
    Point.CLAIM_TAKEN_AS_SETTLED: Words(
        judgement="The claim was disputed. Settle it first (Law 70): this ruling takes the tricks given as its result."
    ),
    Point.SUBSTITUTE: Words(
        "{Offender} takes back {card} and plays {substitute}.",
        "{Offender} must take back {card} and play {substitute}.",
    ),
    Point.BECOMES_PENALTY_CARD: Words(
        "{Card} came from a defender's hand, so it becomes a major penalty card, however small it is.",
        "{Card} stays face up on the table as a major penalty card.",
    ),
    Point.TAKEN_BACK: Words(
        "Declarer and dummy have no penalty cards: {card} simply goes back.",
        "{Card} goes back into the hand, with no penalty card.",
    ),
    Point.ALREADY_FACED: Words("{Card} was already face up, so taking it back changes nothing about it."),
    Point.DECLARER_MAY_ACCEPT: Words(
        "{Offender} may not take {card} back unasked. Declarer may accept it, and has done so by playing after "
        "it; the penalty card then remains. Otherwise the penalty card is played, and {card} becomes a major "
        "penalty card in its place.",
        "Declarer, you may accept {card}, and must if you have played since; the penalty card then stays. Or you "
        "may have the penalty card played, and {card} becomes a major penalty card.",
    ),
    Point.DECLARER_ACCEPTED: Words(
        "Declarer has played since, and so has accepted {card}. It stands, the penalty card remains, and no "
        "trick will move for it.",
        "Declarer has accepted {card} by playing after it. The penalty card stays, and must be played at the next "
        "legal chance.",
    ),
    Point.OPPONENTS_MAY_CHANGE: Words(
        "{Opponents} may take back any card played since the revoke, at no cost.",
        "{Opponents} may change any card played since the revoke.",
    ),
    Point.PARTNER_MAY_CHANGE: Words(
        "{Partner} may change a card only if the opponent who played just before does so. A card that a defender "
        "takes back in this way becomes a major penalty card.",
        "{Partner} may change a card only if the opponent who played just before changes first.{at_a_price}",
    ),
    Point.UNAUTHORIZED: Words(
        "Every withdrawn card is unauthorized information for {offenders}, and authorized for {opponents}.",
        "{Offenders} must not use anything learned from a withdrawn card.",
        "If a withdrawn card helps {offenders}, adjust the score afterwards (Law {c16C}).",
    ),
    Point.PENALTY_CARD_DUTY: Words(
        "A major penalty card is played at the first legal chance: leading, following, discarding or ruffing. "
        "Following suit and a lead restriction come before it.",
        "A major penalty card must be played at the first legal chance.",
    ),
    Point.LEAD_OPTIONS: Words(
        "When the other defender is on lead, declarer first chooses: demand the penalty card's suit, or forbid it "
        "while that defender keeps the lead (either way the card is picked up); or do neither, and the card "
        "stays and the choice comes again. What else the card shows is unauthorized for partner once it leaves "
        "the table.",
        "If the other defender is on lead while it is there, wait for declarer, who may demand that suit, forbid "
        "it, or leave the card on the table. If it is demanded or forbidden, the card is picked up.",
    ),
    Point.SEVERAL_PENALTY_CARDS: Words(
        "When more than one of a defender's penalty cards could be played, declarer picks. On partner's lead "
        "declarer may demand one of their suits or forbid any of them, and those in the suits named are picked up.",
        "With more than one penalty card, declarer chooses which is played, and may demand one of their suits or "
        "forbid any of them.",
    ),
    Point.MINOR_BECOMES_MAJOR: Words("A defender with two or more penalty cards has only major ones."),
    Point.WON_IT_AND_MORE: Words(
        "{Offender} won the revoke trick, and {offenders} won a later one: two tricks.",
        "{Offender} won that trick and {offenders} won another after it, which costs two tricks.",
    ),
    Point.WON_IT_ONLY: Words(
        "{Offender} won the revoke trick, but {offenders} won nothing after it: that one trick.",
        "{Offender} won that trick and {offenders} won none after it, which costs one trick.",
    ),
    Point.PARTNER_WON_IT: Words(
        "{Partner} won the revoke trick, not {offender}: one trick. It is two only when the revoker's own hand "
        "wins, and dummy's hand is not declarer's.",
        "{Partner} won that trick, not {offender}, which costs one trick.",
    ),
    Point.WON_LATER: Words(
        "{Offenders} lost the revoke trick but won a later one: one trick. Winning later with the card that was "
        "kept back adds nothing.",
        "{Offenders} won a trick after it, which costs one trick.",
    ),
    Point.ONE_TRICK_AT_MOST: Words(
        "A skipped trick costs one trick at most.",
        judgement="Open point: Law 67B1 does not mention the exceptions in 64B. They are applied here.",
    ),
    Point.WON_NOTHING: Words(
        "{Offenders} won nothing from the revoke trick on, so no trick moves. Earlier tricks never pay for a revoke.",
        "{Offenders} won no trick from then on, so there is none to transfer.",
    ),
    Point.REPEAT: Words(
        "{Offender} had already revoked in that suit, so this one moves no trick.",
        "A second revoke in the same suit costs no further trick.",
        "If the second revoke was made to hide the first, see Law 72B3.",
    ),
    Point.REPEAT_OF_CORRECTED: Words(
        "{Offender} had already revoked in that suit, so this one moves no trick.",
        "A second revoke in the same suit costs no further trick.",
        "Open point: the first revoke was corrected. This edition does not require it to have been established, "
        "and is read literally; the 2017 edition would charge the second.",
    ),
    Point.DUMMYS_CARD: Words(
        "Dummy can revoke, but no trick moves for it. Equity still applies.",
        "No trick is transferred for a revoke from dummy.",
    ),
    Point.FACED_CARD: Words(
        "The card that should have been played was face up on the table, so no trick moves. Equity still applies.",
        "The card was face up for all to see, so no trick is transferred for it.",
    ),
    Point.OPPONENTS_CALLED: Words(
        "It was first pointed out after {opponents} had called on the next board, so no trick moves. Equity "
        "still applies.",
        "{Opponents} had already called on the next board, so it is too late to transfer a trick.",
    ),
    Point.OWN_CALL_IS_NO_BAR: Words(
        "Only a non-offender's call on the next board stops the transfer; a call by {offenders} does not."
    ),
    Point.ROUND_ENDED: Words(
        "It was first pointed out after the round had ended, so no trick moves. Equity still applies.",
        "The round had already ended, so it is too late to transfer a trick.",
    ),
    Point.TRICK_12: Words(
        "No trick moves for a revoke at trick 12.", "No trick is transferred for a revoke at trick 12."
    ),
    Point.BOTH_SIDES: Words(
        "Both sides made an established revoke on this board, so no trick moves for either.",
        "Both sides revoked, so neither pays a trick.",
        "Open point: every established revoke is counted here, dummy's and trick 12's too, and equity is the "
        "result with none of them. Some authorities assess each revoke separately.",
    ),
    Point.ONLY_ONE_SIDE_COUNTS: Words(
        "The other side's revoke was put right in time, so it does not cancel this one.",
        judgement="Open point: a revoke corrected in time is not counted as both sides revoking, in either edition.",
    ),
    Point.NO_TRICK_TWICE: Words(
        "Taken together they move {tricks}: no trick moves twice, or for a revoke that came after it.",
        "No trick can be given up twice, so together the revokes cost {tricks}.",
        "Open point: the Laws do not say how to share tricks among several revokes. This ruling moves as many as "
        "it can.",
    ),
    Point.EQUITY_OPEN: Words(
        judgement="Equity is for you to judge (Law {c64C1}): if the non-offenders would probably have done better "
        "with no revoke, give them that result instead. It replaces any transfer and is never added to it. A "
        "transfer stands even if the revoke did no harm."
    ),
    Point.EQUITY_OPEN_REPEAT: Words(
        judgement="Judge equity from just before each later revoke too, adding the tricks that the earlier ones "
        "would cost in that line (Law {c64C2a}). The best single line for the non-offenders counts."
    ),
    Point.EQUITY_OPEN_BOTH: Words(
        judgement="Equity is for you to judge (Law {c64C2b}): if either side was damaged, give the probable "
        "result had neither revoked."
    ),
    Point.EQUITY_REPLACES: Words(
        "Without the revoke {opponents} would have done better than the automatic result, so equity replaces it. "
        "The transfer is not added on top.",
        "That does not make up for what the revoke cost, so I am giving the result you would probably have had "
        "without it instead.",
        "The equity figure is your judgement of the probable result.",
    ),
    Point.EQUITY_NO_BETTER: Words(
        "Equity is no better for {opponents} than the automatic result, which therefore stands, even if it is "
        "generous.",
        "I have considered what would have happened without the revoke, and it is no better for {opponents}.",
        "The equity figure is your judgement of the probable result.",
    ),
    Point.EQUITY_WITH_DEBT: Words(
        "Had this revoke not happened, the earlier one would still have been paid for, and that is added to your "
        "figure{giving}.",
        judgement="Open point: equity for a later revoke includes what the earlier ones cost in that line, "
        "whatever the suit or player.",
    ),
    Point.EQUITY_FOR_REPEAT: Words(
        "The repeated revoke gained something of its own, so the score is adjusted from just before it."
    ),
    Point.EQUITY_FOR_BOTH: Words(
        "The board is scored as it would probably have ended had neither side revoked.",
        "I am giving the result you would probably have had if neither side had revoked.",
        "The equity figure is your judgement of the probable result.",
    ),
    Point.EQUITY_NOT_USED: Words(
        judgement="The equity given for this revoke was not used: Law 64C does not measure from it on this board."
    ),
    Point.WEIGHED_IN_POINTS: Words(
        "Each likely result is turned into matchpoints or IMPs and then weighted. The whole mix is compared with "
        "the automatic result.",
        judgement="The weights are your judgement, and may include only results reached by legal play. Open "
        "point: the mix is compared with the automatic result as a whole, not result by result.",
    ),
    Point.WEIGHED_IN_TRICKS: Words(
        "The likely results are weighted. Each must be turned into matchpoints or IMPs before the weights are "
        "applied; raw scores are never averaged.",
        judgement="The weights are your judgement. Open point: with no field, the mix was compared with the "
        "automatic result in expected tricks. Matchpoints or IMPs could reverse that.",
    ),
    Point.ARTIFICIAL: Words(
        "The possible results are too many or too obscure to judge, so equity is an artificial score.",
        judgement="That no result can be judged is your decision. A side's session average may change average "
        "plus or minus (Law 12C2c).",
    ),
    Point.ARTIFICIAL_UNCOMPARED: Words(
        "The possible results are too many or too obscure to judge, so equity is an artificial score.",
        judgement="With no field, the artificial score could not be compared with the automatic result. Give it "
        "only if it is better for the non-offenders.",
    ),
    Point.NO_NON_OFFENDERS: Words(
        judgement="Both sides revoked, so neither is a non-offender, and the score was not split for a later error."
    ),
    Point.OWN_ERROR: Words(
        "The non-offenders did part of the damage themselves, by a very serious error or a gamble, and get no relief "
        "for that part. The offenders still get the full adjustment, so the two scores do not balance.",
        "Part of the loss came from a later error, so each side gets its own score.",
        "That the error was serious enough, and unconnected with the revoke, is your judgement.",
    ),
}
