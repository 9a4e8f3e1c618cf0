// Tapping the cards in and stepping through them: as they were played, or in another line from a revoke.

import { control } from "./controls.js";
import { diagram, spoken, tray } from "./diagram.js";
import { byId, fill, make, SEATS, write } from "./dom.js";
import { notify } from "./notices.js";
import { go, goButton, hiddenHands } from "./panes.js";
import { entryOf, inCase, inRevoke, put, removeFrom, revokes } from "./places.js";
import { isAbout } from "./server.js";
import { edit, look, onDraw, state } from "./state.js";
import { addWeight, adopt, JUDGEMENTS } from "./weights.js";
import { words } from "./words.js";

const play = () => state.table?.play;
const trying = () => Boolean(play()?.outcome);
const last = () => play().turns.length;
const step = () => Math.max(play().start, Math.min(state.sheet.step ?? last(), last()));
const ofLine = (key) => inRevoke(() => revokes().find(({ turn }) => turn === play().start), key);
const stepTo = (wanted) => look({ step: wanted >= last() ? null : Math.max(wanted, play().start) });

function tap(card) {
  if (!state.tableIsCurrent || (trying() && !play().steps[step()].legal.includes(card.card))) return;
  if (play().turns[step()]?.card === card.card) stepTo(step() + 1);
  else replaceFrom(step(), trying() ? card.card : card.token);
}

function replaceFrom(from, ...more) {
  const tokens = [...play().turns.slice(0, from).map((turn) => turn.token), ...more];
  const cards = tokens.filter(Boolean).join(" ") || undefined;
  const dropped = last() - from;
  edit((_, sheet) => {
    sheet.step = null;
    if (trying()) return ofLine("what_if").set(cards);
    forgetRevokes(from);
    setPlay(cards, dropped > 0);
  });
}

// An entry that only judges a revoke goes with its card. Left behind, it would tell of a revoke by itself.
function forgetRevokes(from) {
  const gone = revokes().filter(({ turn }) => turn !== null && turn >= from && turn < last());
  for (const entry of gone.map(entryOf).filter(Boolean)) {
    const { player, trick, ...facts } = entry;
    const said = Object.keys(facts);
    if (!SEATS[player] || !Number.isInteger(trick) || said.some((key) => !JUDGEMENTS.includes(key))) continue;
    removeFrom("revoke", entry);
    if (said.length) notify("judgement", words("analysis.judgement-gone", { trick }));
  }
}

function setPlay(cards, changesRecord) {
  const { sheet } = state;
  put(sheet.case, "play", cards);
  if (!changesRecord || !sheet.recorded) return;
  if ("tricks" in sheet.case) {
    notify("case", words("analysis.result-dropped"));
  }
  delete sheet.case.tricks;
  delete sheet.case.claim;
  Object.assign(sheet, { recorded: false, notes: [] });
}

function whyNoTable() {
  if (state.sheet.case.deal && !state.handsShown) return hiddenHands();
  const { wants, fault } = state.table ?? {};
  if (!wants && !fault) return make("p", { class: "quiet" }, words("analysis.laying-out"));
  const mend = !isAbout(fault, "play") && goButton("board");
  return [make("p", { class: fault && "fault" }, fault?.message ?? words("analysis.wanted", { key: wants })), mend];
}

function turnWords() {
  const now = play().steps[step()];
  const before = play().turns[step() - 1];
  const heard = [
    before && words("analysis.just-played", { seat: SEATS[before.seat], card: spoken(before), revoke: before.revoke }),
    now.winner && words("analysis.just-won", { seat: SEATS[now.winner] }),
  ];
  const turn = now.seat ? words("analysis.on-turn", { seat: SEATS[now.seat], leads: now.leads }) : words("analysis.play-over");
  return [
    make("span", { class: "unseen" }, heard.map((sentence) => sentence && [sentence, " "])),
    now.seat && make("small", {}, words("analysis.trick", { trick: now.trick }), " "),
    make("b", {}, turn),
  ];
}

function trayKey() {
  if (step() < last()) return words("analysis.next-card-key");
  if (!byId("tray").querySelector(".revokes")) return "";
  return trying() ? words("analysis.legal-only-key") : words("analysis.revoke-key");
}

function markedRevokes() {
  const mark = (turn, place) => {
    const label = words("analysis.marked-revoke", { seat: SEATS[turn.seat], trick: turn.trick });
    return turn.revoke && make("button", { class: "flag", onclick: () => go("play", { step: place + 1 }) }, label);
  };
  return !trying() && play().turns.map(mark);
}

function drawTable() {
  const position = [play(), step()];
  const byKeyboard = byId("tray").querySelector(":focus-visible");
  fill(byId("diagram"), position, () => diagram(play(), step(), tap));
  fill(byId("tray"), position, () => tray(play(), step(), !trying(), tap));
  if (byKeyboard && !byKeyboard.isConnected) byId("tray").querySelector(".card:not(.revokes)")?.focus();
  fill(byId("turn"), position, turnWords);
  fill(byId("marked"), play(), markedRevokes);
  write(byId("tray-key"), trayKey());
  byId("tray").setAttribute("aria-busy", !state.tableIsCurrent);
  // Not `disabled`, which would drop the keyboard's focus at either end.
  for (const id of ["to-start", "step-back"]) byId(id).setAttribute("aria-disabled", step() === play().start);
  for (const id of ["step-on", "to-end"]) byId(id).setAttribute("aria-disabled", step() === last());
  for (const id of ["take-back", "adopt-line", "weigh-line"]) byId(id).disabled = last() === play().start;
  byId("trying").hidden = !trying();
  if (trying()) {
    write(byId("outcome"), play().outcome);
    byId("weigh-line").hidden = ofLine("equity").get() === undefined;
  }
}

const typedPlay = { ...inCase("play"), set: (cards) => setPlay(cards, true) };
const typedBox = byId("typed-play").appendChild(make("div"));

onDraw(() => {
  const { wants, fault } = state.table ?? {};
  byId("table").hidden = !play();
  byId("no-table").hidden = Boolean(play());
  fill(byId("no-table"), [Boolean(state.sheet.case.deal), state.handsShown, wants, fault], whyNoTable);
  if (play()) drawTable();
  else for (const id of ["diagram", "tray", "turn"]) fill(byId(id), null, () => []);

  const typeable = state.handsShown && !trying();
  byId("typed-play").hidden = !typeable;
  byId("typed-play").open ||= isAbout(fault, "play");
  fill(typedBox, typeable, () => typeable && control("play", typedPlay, { rows: 4 }));
});

function leaveLine(use) {
  if (use && !state.tableIsCurrent) return;
  if (use) edit(() => use(ofLine("equity"), { line: ofLine("what_if").get() }));
  go("equity", { line: null, step: null });
}

const ACTIONS = {
  "to-start": () => stepTo(0),
  "step-back": () => stepTo(step() - 1),
  "step-on": () => stepTo(step() + 1),
  "to-end": () => stepTo(last()),
  "take-back": () => state.tableIsCurrent && replaceFrom(last() - 1),
  "adopt-line": () => leaveLine(adopt),
  "weigh-line": () => leaveLine(addWeight),
  "leave-line": () => leaveLine(),
};
for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);

byId("play").addEventListener("keydown", (event) => {
  const action = ACTIONS[{ ArrowLeft: "step-back", ArrowRight: "step-on" }[event.key]];
  if (action && play() && !event.altKey && !event.target.matches("textarea")) action();
});
