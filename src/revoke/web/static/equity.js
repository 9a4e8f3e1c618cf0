// The director's judgement of what would have happened without each revoke.

import { control, faultOf, live } from "./controls.js";
import { byId, fill, make, SUITS, withSigns } from "./dom.js";
import { go } from "./panes.js";
import { inRevoke, revokes } from "./places.js";
import { edit, onDraw, state } from "./state.js";
import { addWeight, rowsOf, setPercent, setRows } from "./weights.js";
import { words } from "./words.js";

const RESULTS = [
  ...Array.from({ length: 14 }, (_, tricks) => [tricks, words("analysis.tricks", { tricks })]),
  ["double-dummy", words("analysis.double-dummy")],
];
const ARTIFICIAL = ["artificial", words("analysis.artificial")];
const PROBABLE = ["probable", words("analysis.probable")];
// These cannot be one of several weighted results.
const standsAlone = (place) => /^(artificial|probable|A\d+)$/i.test(place.get());

function lineWords(cards) {
  if (!state.handsShown) return words("analysis.a-line");
  return cards.replace(/([SHDC])(\S)/g, (_, suit, rank) => SUITS[suit].sign + rank.replace("T", "10"));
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
  const [several, number] = [count > 1, index + 1];
  const label = several ? words("analysis.result", { number }) : words("analysis.would-have-taken");
  const choices = several ? RESULTS : [...RESULTS, PROBABLE, ARTIFICIAL];
  const remove = {
    "aria-label": words("analysis.remove-result", { number }),
    onclick: () => edit(() => change((rows) => rows.splice(index, 1))),
  };
  const menu = { id: `${id}-result-${index}`, label, choices, hint: words("analysis.not-judged"), required: several };
  const share = { id: `${id}-percent-${index}`, label: words("analysis.weight", { number }), numeric: true };
  const adopted = () => [
    make("span", {}, several ? label : words("analysis.line-adopted")),
    make("p", { class: "line" }, withSigns(lineWords(line))),
  ];
  return make(
    "div",
    { class: "weight" },
    line ? make("div", { class: "control" }, adopted()) : control("result", result, menu),
    several && control("percent", percent, share),
    (several || line) && make("button", remove, "✕"),
  );
}

function weights(place, id) {
  const count = rowsOf(place).length;
  const add = () => edit(() => addWeight(place, { tricks: rowsOf(place).at(-1).tricks ?? "double-dummy" }));
  return [
    Array.from({ length: count || 1 }, (_, index) => weightRow(place, id, index, count)),
    faultOf(place),
    count > 0 && !standsAlone(place) && make("button", { id: `${id}-add`, onclick: add }, words("analysis.weigh-another")),
  ];
}

const placeOf = (index, key) => inRevoke(() => revokes()[index], key);

function anotherLine(revoke, index) {
  const whatIf = placeOf(index, "what_if");
  const start = () => go("play", { line: revoke.turn, step: null });
  const tried = whatIf.get();
  return [
    tried && make("p", { class: "line" }, withSigns(words("analysis.tried", { line: lineWords(tried) }))),
    faultOf(whatIf),
    make(
      "div",
      { class: "actions" },
      revoke.turn !== null && make("button", { onclick: start }, words("analysis.try-a-line")),
      tried && make("button", { onclick: () => edit(() => whatIf.set(undefined)) }, words("analysis.forget-line")),
    ),
  ];
}

function doubleDummy(index) {
  const figure = make("p");
  return live(figure, () => {
    const tricks = state.ruling?.solved?.[revokes()[index].key];
    // A half-typed weight leaves no ruling for a moment, and the form must not jump.
    if (state.ruling?.solved) figure.textContent = tricks === undefined ? "" : words("analysis.solved", { tricks });
    figure.hidden = !figure.textContent;
  });
}

function judgement(revoke, index) {
  const split = placeOf(index, "non_offenders_equity");
  return make(
    "div",
    { class: "panel" },
    make("h2", {}, revoke.name),
    make("p", { class: "quiet" }, words("analysis.how-to-judge")),
    doubleDummy(index),
    weights(placeOf(index, "equity"), `equity-${index}`),
    anotherLine(revoke, index),
    make(
      "details",
      { open: split.get() !== undefined },
      make("summary", {}, words("analysis.split")),
      weights(split, `split-${index}`),
    ),
  );
}

// Everything that changes which controls there are, and nothing that is typed into them.
function shape(revoke, index) {
  const rows = (place) => [standsAlone(place), rowsOf(place).map((row) => row.line)];
  const judged = ["equity", "non_offenders_equity"].map((key) => rows(placeOf(index, key)));
  return [revoke.name, revoke.turn, placeOf(index, "what_if").get(), judged];
}

const none = () =>
  make(
    "div",
    { class: "panel" },
    make("h2", {}, words("analysis.pane", { pane: "equity" })),
    make("p", {}, words("analysis.nothing-to-judge")),
  );

onDraw(() => {
  const wanted = [state.sheet.id, state.handsShown, revokes().map(shape)];
  fill(byId("judgements"), wanted, () => (revokes().length ? revokes().map(judgement) : none()));
});
