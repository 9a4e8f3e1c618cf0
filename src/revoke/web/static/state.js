// The open case, what the server last said about it, and every way that either changes.

import { dismiss, notify } from "./notices.js";
import { ask, failed, unreachable } from "./server.js";
import { words } from "./words.js";
import * as storage from "./storage.js";

const MOST_UNDONE = 80;
const PAUSE = 250; // so that a run of taps or keys is ruled on once
const painters = [];
let edition = 0; // an answer about an earlier one is thrown away
let typingIn = null;
let solving = false;
let timer;

export const state = {
  sheet: null,
  choosing: true, // the list of cases is showing
  handsShown: false,
  probable: false, // the probable result has been asked for
  table: null,
  tableIsCurrent: false,
  ruling: null,
  rulingIsCurrent: false,
};

export const onDraw = (painter) => painters.push(painter);
export const draw = () => state.sheet && painters.forEach((paint) => paint());
export const work = () => ({
  case: state.sheet.case,
  notes: state.sheet.notes,
  show_hands: state.handsShown,
  probable: state.probable,
});

export function open(sheet) {
  const handsShown = storage.recall(`shown.${sheet.id}`) === "yes";
  Object.assign(state, { sheet, handsShown, choosing: false, probable: false, table: null, ruling: null });
  typingIn = null;
  storage.remember("open", sheet.id);
  dismiss("case", "judgement");
  keep();
  refresh(0);
}

export function close() {
  edition += 1;
  clearTimeout(timer);
  Object.assign(state, { sheet: null, choosing: true });
  storage.remember("open", "");
}

// Keystrokes in one field, named by `typing`, are undone together.
export function edit(change, typing = null) {
  const { sheet } = state;
  const before = structuredClone({ case: sheet.case, notes: sheet.notes, recorded: sheet.recorded });
  change(sheet.case, sheet);
  if (!typing || typing !== typingIn) sheet.undo = [...sheet.undo, before].slice(-MOST_UNDONE);
  typingIn = typing;
  keep();
  refresh(PAUSE);
}

export function undo() {
  if (!state.sheet.undo.length) return;
  Object.assign(state.sheet, state.sheet.undo.pop(), { step: null });
  typingIn = null;
  dismiss("case", "judgement");
  keep();
  refresh(PAUSE);
}

// Changes what is on show, and not the case.
export function look(at) {
  const anotherLine = "line" in at && at.line !== state.sheet.line;
  Object.assign(state.sheet, at);
  keep();
  if (anotherLine) refresh(0);
  else draw();
}

export function showHands(shown) {
  state.handsShown = shown;
  storage.remember(`shown.${state.sheet.id}`, shown ? "yes" : "");
  // Hiding must not wait for the server.
  if (!shown) Object.assign(state, { ruling: null, table: state.table && { ...state.table, play: null } });
  refresh(0);
}

export function wantProbable() {
  state.probable = true;
  refresh(0);
}

function keep() {
  state.sheet.saved = Date.now();
  storage.save(state.sheet);
}

function refresh(pause) {
  edition += 1;
  state.tableIsCurrent = state.rulingIsCurrent = false;
  clearTimeout(timer);
  timer = setTimeout(fetchRuling, pause);
  fetchTable();
  draw();
}

async function fetchTable() {
  const asked = edition;
  const answer = await ask("table", { ...work(), line: state.sheet.line }, words("analysis.playing-the-cards"));
  if (asked !== edition || !reached(answer)) return;
  state.table = failed(answer) ? { revokes: [], fault: answer } : answer;
  state.tableIsCurrent = true;
  draw();
}

// One at a time, because solves queue up on the server.
async function fetchRuling() {
  if (solving || !state.sheet) return;
  const asked = edition;
  const blank = Object.keys(state.sheet.case).every((key) => ["title", "source", "expect"].includes(key));
  solving = true;
  const answer = blank ? { status: "blank" } : await ask("ruling", work(), words("analysis.working-out"));
  solving = false;
  if (asked !== edition) return fetchRuling();
  state.ruling = answer;
  state.rulingIsCurrent = true;
  if (!blank) reached(answer);
  draw();
}

function reached(answer) {
  const again = { label: words("analysis.try-again"), run: () => state.sheet && refresh(0) };
  if (unreachable(answer)) notify("server", words("analysis.saved-but", { cause: answer.message }), again);
  else dismiss("server");
  return !unreachable(answer);
}

storage.onChangeElsewhere(() => {
  const theirs = state.sheet && storage.load(state.sheet.id);
  if (!theirs || theirs.saved < state.sheet.saved) return;
  if (JSON.stringify(theirs.case) === JSON.stringify(state.sheet.case)) return;
  state.sheet = { ...theirs, pane: state.sheet.pane };
  refresh(PAUSE);
});
