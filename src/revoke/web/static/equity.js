// The director's judgement of what would have happened without each revoke.

import { control, faultOf, live } from "./controls.js";
import { desk, edit, onDraw } from "./desk.js";
import { byId, fill, make, SUITS, withSigns } from "./dom.js";
import { go } from "./panes.js";
import { inRevoke, revokes } from "./places.js";
import { addWeight, rowsOf, setPercent, setRows } from "./weights.js";

const RESULTS = [
  ...Array.from({ length: 14 }, (_, tricks) => [tricks, `${tricks} trick${tricks === 1 ? "" : "s"}`]),
  ["double-dummy", "Double dummy"],
];
const ARTIFICIAL = ["artificial", "An artificial score"];
const isArtificial = (place) => /^(artificial|A\d+)$/i.test(place.get());

function lineWords(cards) {
  if (!desk.handsShown) return "A line of play";
  return withSigns(cards.replace(/([SHDC])(\S)/g, (_, suit, rank) => SUITS[suit].sign + rank.replace("T", "10")));
}

function weightRow(place, id, index, count) {
  const change = (alter) => {
    const rows = rowsOf(place);
    alter(rows);
    setRows(place, rows);
  };
  const { line } = rowsOf(place)[index] ?? {};
  const result = {
    name: () => "result",
    get: () => rowsOf(place)[index]?.tricks,
    set: (tricks) => change((rows) => (tricks === undefined ? rows.pop() : (rows[index] = { ...rows[index], tricks }))),
  };
  const percent = {
    name: () => "percent",
    get: () => rowsOf(place)[index]?.percent,
    set: (value) => setPercent(place, index, value),
  };
  const several = count > 1;
  const label = several ? `Result ${index + 1}` : "Declarer would have taken";
  const choices = several ? RESULTS : [...RESULTS, ARTIFICIAL];
  const remove = { "aria-label": `Remove result ${index + 1}`, onclick: () => edit(() => change((rows) => rows.splice(index, 1))) };
  return make(
    "div",
    { class: "weight" },
    line
      ? make("div", { class: "control" }, make("span", {}, several ? label : "The line adopted"), make("p", { class: "line" }, lineWords(line)))
      : control("result", result, { id: `${id}-result-${index}`, label, choices, hint: "Not judged", required: several }),
    several && control("percent", percent, { id: `${id}-percent-${index}`, label: `Weight ${index + 1}, %`, numeric: true }),
    (several || line) && make("button", remove, "✕"),
  );
}

function weights(place, id) {
  const count = rowsOf(place).length;
  const add = () => edit(() => addWeight(place, { tricks: rowsOf(place).at(-1).tricks ?? "double-dummy" }));
  return [
    Array.from({ length: count || 1 }, (_, index) => weightRow(place, id, index, count)),
    faultOf(place),
    count > 0 && !isArtificial(place) && make("button", { id: `${id}-add`, onclick: add }, "Weigh another result"),
  ];
}

const placeOf = (index, key) => inRevoke(() => revokes()[index], key);

function anotherLine(revoke, index) {
  const whatIf = placeOf(index, "what_if");
  const start = () => go("play", { line: revoke.turn, step: null });
  const tried = whatIf.get();
  return [
    tried && make("p", { class: "line" }, "Tried: ", lineWords(tried)),
    faultOf(whatIf),
    make(
      "div",
      { class: "actions" },
      revoke.turn !== null && make("button", { onclick: start }, "Try another line from the revoke"),
      tried && make("button", { onclick: () => edit(() => whatIf.set(undefined)) }, "Forget that line"),
    ),
  ];
}

function doubleDummy(index) {
  const figure = make("p");
  return live(figure, () => {
    const tricks = desk.ruling?.solved?.[revokes()[index].key];
    // A half-typed weight leaves no ruling for a moment, and the form must not jump.
    if (desk.ruling?.solved) figure.textContent = tricks ? `Double dummy gives declarer ${tricks}.` : "";
    figure.hidden = !figure.textContent;
  });
}

function judgement(revoke, index) {
  const split = placeOf(index, "non_offenders_equity");
  return make(
    "div",
    { class: "panel" },
    make("h2", {}, revoke.name),
    make("p", { class: "quiet" }, "Judge the probable result had this player played legally, before any transfer."),
    doubleDummy(index),
    weights(placeOf(index, "equity"), `equity-${index}`),
    anotherLine(revoke, index),
    make(
      "details",
      { open: split.get() !== undefined },
      make("summary", {}, "A different result for the non-offenders"),
      weights(split, `split-${index}`),
    ),
  );
}

// Everything that changes which controls there are, and nothing that is typed into them.
function shape(revoke, index) {
  const rows = (place) => [isArtificial(place), rowsOf(place).map((row) => row.line)];
  const judged = ["equity", "non_offenders_equity"].map((key) => rows(placeOf(index, key)));
  return [revoke.name, revoke.turn, placeOf(index, "what_if").get(), judged];
}

const none = () =>
  make("div", { class: "panel" }, make("h2", {}, "Equity"), make("p", {}, "There is no revoke to judge yet."));

onDraw(() => {
  const wanted = [desk.sheet.id, desk.handsShown, revokes().map(shape)];
  fill(byId("judgements"), wanted, () => (revokes().length ? revokes().map(judgement) : none()));
});
