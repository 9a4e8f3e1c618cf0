// The board's details, and the hands as typed.

import { control, faultOf, textBox } from "./controls.js";
import { byId, fill, make, SEATS, sign, SUITS } from "./dom.js";
import { hiddenHands } from "./panes.js";
import { inCase, put } from "./places.js";
import { onDraw, showHands, state } from "./state.js";
import { words } from "./words.js";

function holding(seat, place) {
  const suits = () => (state.sheet.case.deal?.[seat] ?? "...").split(".");
  return {
    get: () => suits()[place],
    set(text = "") {
      const deal = state.sheet.case.deal ?? {};
      const hand = suits();
      hand[place] = text.replaceAll(".", "");
      put(deal, seat, hand.some(Boolean) ? hand.join(".") : undefined);
      put(state.sheet.case, "deal", Object.keys(deal).length ? deal : undefined);
      // Whoever types the hands has seen them.
      if (!state.handsShown) showHands(true);
    },
  };
}

function typedHand(seat) {
  const boxes = Object.entries(SUITS).map(([suit, { name }], place) => {
    const box = textBox({ id: `hand-${seat}-${suit}` }, holding(seat, place));
    box.setAttribute("aria-label", words("analysis.holding", { seat: SEATS[seat], suit: name }));
    return make("label", {}, sign(suit), box);
  });
  return make("fieldset", {}, make("legend", {}, SEATS[seat]), boxes);
}

const controls = (...keys) => keys.map((key) => control(key, inCase(key)));

byId("details").append(
  ...controls("contract", "declarer", "board", "vulnerable"),
  control("title", inCase("title"), { prose: true }),
);
byId("ending").append(...controls("leader", "tricks_before"));
byId("hands-hidden").append(...hiddenHands());

onDraw(() => {
  const hidden = Boolean(state.sheet.case.deal) && !state.handsShown;
  byId("hands-hidden").hidden = !hidden;
  byId("hands-form").hidden = hidden;
  byId("from-record").disabled = Boolean(state.sheet.case.deal);
  fill(byId("typed-hands"), hidden, () => !hidden && [Object.keys(SEATS).map(typedHand), faultOf(inCase("deal"))]);
});
