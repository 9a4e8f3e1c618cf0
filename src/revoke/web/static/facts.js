// What the director establishes at the table, beyond the cards.

import { control, live } from "./controls.js";
import { desk, edit, onDraw } from "./desk.js";
import { byId, fill, make, settings } from "./dom.js";
import { entryOf, inCase, inPenaltyCard, inRevoke, removeFrom, revokes } from "./places.js";
import { JUDGEMENTS } from "./weights.js";

const keysOf = (table) =>
  Object.keys(settings.controls).filter((kind) => kind.startsWith(`${table}.`)).map((kind) => kind.split(".")[1]);

const USUAL = ["player", "trick", "kind", "suit", "forbidden", "won_by", "later_tricks"];
const RARER = keysOf("revoke").filter((key) => ![...USUAL, ...JUDGEMENTS].includes(key));

function revokeForm(_, index) {
  const find = () => revokes()[index];
  const controls = (keys) =>
    keys.map((key) => control(`revoke.${key}`, inRevoke(find, key), { id: `revoke-${index}-${key}` }));
  const heading = make("h2");
  const remove = make("button", { onclick: () => edit(() => removeFrom("revoke", entryOf(find()))) });
  remove.textContent = "Remove these facts";
  const form = make(
    "div",
    { class: "panel" },
    heading,
    make("div", { class: "controls" }, controls(USUAL)),
    make("details", {}, make("summary", {}, "Rarer facts"), make("div", { class: "controls single" }, controls(RARER))),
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
    make("h2", {}, "Penalty card"),
    make("div", { class: "controls" }, keysOf("penalty_card").map(field)),
    make("button", { onclick: remove }, "Remove this penalty card"),
  );
}

const controls = (kinds) => kinds.map((kind) => control(kind, inCase(kind)));
const rarer = make("div", { class: "controls single" }, controls(["corrected_tricks", "dummy_lost_rights"]));
byId("table-facts").append(
  ...controls(["noticed", "tricks", "laws"]),
  make("details", {}, make("summary", {}, "Rarer facts"), rarer),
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
  const { id, case: keys } = desk.sheet;
  const penaltyCards = keys.penalty_card ?? [];
  byId("claimed").checked = Boolean(keys.claim);
  byId("claim").hidden = !keys.claim;
  fill(byId("revokes"), [id, revokes().length], () => revokes().map(revokeForm));
  fill(byId("penalty-cards"), [id, penaltyCards.length], () => penaltyCards.map(penaltyCardForm));
});
