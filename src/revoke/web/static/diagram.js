// Draws one position of the play that the server has worked out.

import { make, SEATS, sign, SUITS, withSigns } from "./dom.js";
import { words } from "./words.js";

export const spoken = ({ rank, suit }) => words("analysis.card", { rank, suit: SUITS[suit].name });

function handAt(play, step, seat) {
  const gone = play.turns.slice(0, step).map((turn) => turn.card);
  return play.hands[seat].filter(({ card }) => !gone.includes(card));
}

const ofSuit = (cards, suit) => cards.filter((card) => card.suit === suit);

export function diagram(play, step, tap) {
  const now = play.steps[step];
  const hand = (seat) => {
    const onTurn = seat === now.seat;
    const role = { [play.declarer]: words("analysis.declarer"), [play.dummy]: words("analysis.dummy") }[seat];
    // The tray has the same cards as full-sized buttons, for fingers and keyboards.
    const rank = (card) => [make("span", { class: "rank", onclick: () => onTurn && tap(card) }, card.rank), " "];
    const suits = Object.keys(SUITS).map((suit) => {
      const cards = ofSuit(handAt(play, step, seat), suit);
      return make("div", { class: "holding" }, sign(suit), make("span", {}, cards.length ? cards.map(rank) : "–"));
    });
    const name = make("div", { class: "name" }, make("b", {}, SEATS[seat]), " ", role && make("small", {}, role));
    return make("div", { class: `seat seat-${seat}${onTurn ? " on-turn" : ""}` }, name, suits);
  };
  const cards = play.turns.slice(now.lead, step).map((turn) => onTable(turn, turn.seat === now.winner));
  const count = (name, tricks) => make("div", {}, `${name} `, make("b", {}, String(tricks)));
  const tally = play.counted && [
    count(words("analysis.declarers-tricks"), now.declarer),
    count(words("analysis.defenders-tricks"), now.defenders),
  ];
  const [name, detail] = play.about.map(withSigns);
  return [
    make("div", { class: `about${play.outcome ? " trying" : ""}` }, make("b", {}, name), " ", detail),
    Object.keys(SEATS).map(hand),
    make("div", { class: "felt", role: "group", "aria-label": words("analysis.the-trick") }, cards),
    make("div", { class: "tally" }, tally),
  ];
}

function onTable(turn, won) {
  const label = words("analysis.on-the-table", { seat: SEATS[turn.seat], card: spoken(turn), revoke: turn.revoke, won });
  const classes = `played from-${turn.seat}${turn.revoke ? " revoke" : ""}${won ? " won" : ""}`;
  const mark = turn.revoke ? words("analysis.revoke-mark") : won && words("analysis.won-mark");
  const face = make("span", {}, sign(turn.suit), turn.rank);
  return make("div", { class: classes, role: "img", "aria-label": label }, face, mark && make("small", {}, mark));
}

// The hand on turn, as buttons.
export function tray(play, step, mayRevoke, tap) {
  const { seat, legal } = play.steps[step];
  const button = (card) => {
    const revokes = !legal.includes(card.card);
    const attributes = {
      class: `card${revokes ? " revokes" : ""}${play.turns[step]?.card === card.card ? " next" : ""}`,
      "data-card": card.token,
      "aria-label": revokes ? words("analysis.would-revoke", { card: spoken(card) }) : spoken(card),
      disabled: revokes && !mayRevoke,
      // The second click of a double click would land on the next player's card.
      onclick: (event) => event.detail < 2 && tap(card),
    };
    return make("button", attributes, make("b", {}, card.rank), sign(card.suit));
  };
  const suits = Object.keys(SUITS).map((suit) => ofSuit(seat ? handAt(play, step, seat) : [], suit));
  return suits.filter((cards) => cards.length).map((cards) => make("div", {}, cards.map(button)));
}
