// What the director establishes at the table, beyond the cards.

import { control, live } from "./controls.js";
import { byId, fill, make, settings } from "./dom.js";
import { entryOf, inCase, inPenaltyCard, inRevoke, removeFrom, revokes } from "./places.js";
import { edit, onDraw, state } from "./state.js";
import { JUDGEMENTS } from "./weights.js";
import { words } from "./words.js";

const keysOf = (table) =>
  Object.keys(settings.controls).filter((kind) => kind.startsWith(`${table}.`)).map((kind) => kind.split(".")[1]);

const USUAL = ["player", "trick", "kind", "suit", "forbidden", "won_by", "later_tricks"];
const RARER = keysOf("revoke").filter((key) => ![...USUAL, ...JUDGEMENTS].includes(key));

function rarerFacts(controls) {
  const summary = make("summary", {}, words("analysis.rarer-facts"));
  return make("details", {}, summary, make("div", { class: "controls single" }, controls));
}

function revokeForm(_, index) {
  const find = () => revokes()[index];
  const controls = (keys) =>
    keys.map((key) => control(`revoke.${key}`, inRevoke(find, key), { id: `revoke-${index}-${key}` }));
  const heading = make("h2");
  const remove = make("button", { onclick: () => edit(() => removeFrom("revoke", entryOf(find()))) });
  remove.textContent = words("analysis.remove-facts");
  const form = make(
    "div",
    { class: "panel" },
    heading,
    make("div", { class: "controls" }, controls(USUAL)),
    rarerFacts(controls(RARER)),
    remove,
  );
  return live(form, () => {
    heading.textContent = find().name;
    remove.hidden = !entryOf(find());
  });
}

function penaltyCardForm(_, index) {
  const field = (key) => control(`penalty_card.${key}`, inPenaltyCard(index, key), { id: `penalty-${index}-${key}` });
  const remove = () => edit((keys) => removeFrom("penalty_card", keys.penalty_card[index]));
  return make(
    "div",
    { class: "panel" },
    make("h2", {}, words("analysis.penalty-card")),
    make("div", { class: "controls" }, keysOf("penalty_card").map(field)),
    make("button", { onclick: remove }, words("analysis.remove-penalty-card")),
  );
}

const controls = (kinds) => kinds.map((kind) => control(kind, inCase(kind)));
byId("table-facts").append(
  ...controls(["noticed", "tricks", "laws"]),
  rarerFacts(controls(["corrected_tricks", "dummy_lost_rights"])),
);
byId("claim").append(...controls(keysOf("claim").map((key) => `claim.${key}`)));
byId("claimed").addEventListener("change", ({ target }) => {
  edit(() => inCase("claim").set(target.checked ? {} : undefined));
});

const ADDED = {
  "add-restriction": ["revoke", { kind: "lead-restriction" }],
  "add-revoke": ["revoke", {}],
  "add-penalty-card": ["penalty_card", {}],
};
for (const [id, [list, item]] of Object.entries(ADDED)) {
  byId(id).addEventListener("click", () => edit((keys) => (keys[list] ??= []).push({ ...item })));
}

onDraw(() => {
  const { id, case: keys } = state.sheet;
  const penaltyCards = keys.penalty_card ?? [];
  byId("claimed").checked = Boolean(keys.claim);
  byId("claim").hidden = !keys.claim;
  fill(byId("revokes"), [id, revokes().length], () => revokes().map(revokeForm));
  fill(byId("penalty-cards"), [id, penaltyCards.length], () => penaltyCards.map(penaltyCardForm));
});
