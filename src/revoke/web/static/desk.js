// The open case, what the server last said about it, and every way that either changes.

import { dismiss, notify } from "./notices.js";
import { ask, failed } from "./server.js";
import * as storage from "./storage.js";

const MOST_UNDONE = 80;
const PAUSE = 250; // so that a run of taps or keys is ruled on once
const painters = [];
let edition = 0; // an answer about an earlier one is thrown away
let typingIn = null;
let solving = false;
let timer;

export const desk = {
  sheet: null,
  choosing: true, // the list of cases is showing
  handsShown: false,
  table: null,
  tableIsCurrent: false,
  ruling: null,
  rulingIsCurrent: false,
};

export const onDraw = (painter) => painters.push(painter);
export const draw = () => desk.sheet && painters.forEach((paint) => paint());
export const work = () => ({ case: desk.sheet.case, notes: desk.sheet.notes, show_hands: desk.handsShown });

export function open(sheet) {
  const handsShown = storage.recall(`shown.${sheet.id}`) === "yes";
  Object.assign(desk, { sheet, handsShown, choosing: false, table: null, ruling: null });
  typingIn = null;
  storage.remember("open", sheet.id);
  dismiss("case", "judgement");
  keep();
  refresh(0);
}

export function close() {
  edition += 1;
  clearTimeout(timer);
  Object.assign(desk, { sheet: null, choosing: true });
  storage.remember("open", "");
}

// Keystrokes in one field, named by `typing`, are undone together.
export function edit(change, typing = null) {
  const { sheet } = desk;
  const before = structuredClone({ case: sheet.case, notes: sheet.notes, recorded: sheet.recorded });
  change(sheet.case, sheet);
  if (!typing || typing !== typingIn) sheet.undo = [...sheet.undo, before].slice(-MOST_UNDONE);
  typingIn = typing;
  keep();
  refresh(PAUSE);
}

export function undo() {
  if (!desk.sheet.undo.length) return;
  Object.assign(desk.sheet, desk.sheet.undo.pop(), { step: null });
  typingIn = null;
  dismiss("case", "judgement");
  keep();
  refresh(PAUSE);
}

// Changes what is on show, and not the case.
export function look(at) {
  const anotherLine = "line" in at && at.line !== desk.sheet.line;
  Object.assign(desk.sheet, at);
  keep();
  if (anotherLine) refresh(0);
  else draw();
}

export function showHands(shown) {
  desk.handsShown = shown;
  storage.remember(`shown.${desk.sheet.id}`, shown ? "yes" : "");
  // Hiding must not wait for the server.
  if (!shown) Object.assign(desk, { ruling: null, table: desk.table && { ...desk.table, play: null } });
  refresh(0);
}

function keep() {
  desk.sheet.saved = Date.now();
  storage.save(desk.sheet);
}

function refresh(pause) {
  edition += 1;
  desk.tableIsCurrent = desk.rulingIsCurrent = false;
  clearTimeout(timer);
  timer = setTimeout(fetchRuling, pause);
  fetchTable();
  draw();
}

async function fetchTable() {
  const asked = edition;
  const answer = await ask("table", { ...work(), line: desk.sheet.line }, "Playing the cards");
  if (asked !== edition || !reached(answer)) return;
  desk.table = failed(answer) ? { revokes: [], fault: answer.message } : answer;
  desk.tableIsCurrent = true;
  draw();
}

// One at a time, because solves queue up on the server.
async function fetchRuling() {
  if (solving || !desk.sheet) return;
  const asked = edition;
  const blank = Object.keys(desk.sheet.case).every((key) => ["title", "source", "expect"].includes(key));
  solving = true;
  const answer = blank ? { status: "blank" } : await ask("ruling", work(), "Working out the ruling");
  solving = false;
  if (asked !== edition) return fetchRuling();
  desk.ruling = answer;
  desk.rulingIsCurrent = true;
  if (!blank) reached(answer);
  draw();
}

function reached(answer) {
  const again = { label: "Try again", run: () => desk.sheet && refresh(0) };
  if (answer.unreachable) notify("server", `Your work is saved, but ${answer.message}`, again);
  else dismiss("server");
  return !answer.unreachable;
}

storage.onChangeElsewhere(() => {
  const theirs = desk.sheet && storage.load(desk.sheet.id);
  if (!theirs || theirs.saved < desk.sheet.saved) return;
  if (JSON.stringify(theirs.case) === JSON.stringify(desk.sheet.case)) return;
  desk.sheet = { ...theirs, pane: desk.sheet.pane };
  refresh(PAUSE);
});
