// Opening a case: uploaded, pasted, new, saved earlier, or carried in from the interview.

import { byId, make, SEATS, withSigns } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { go } from "./panes.js";
import { ask, failed } from "./server.js";
import { close, edit, open, showHands, state } from "./state.js";
import { words } from "./words.js";
import * as storage from "./storage.js";

let reading = 0;
let filling = false; // whether the board chosen goes into the open case, and not into a new one

export function nameOf({ title, board, contract, declarer }) {
  return String(title ?? words("analysis.case-name", { board, contract, declarer: SEATS[declarer] }));
}

export function drawFrame() {
  const { choosing, sheet } = state;
  byId("opener").hidden = !choosing;
  byId("workspace").hidden = byId("undo").hidden = choosing;
  byId("cases").hidden = !sheet;
  byId("cases").textContent = choosing ? words("analysis.back") : words("analysis.cases");
  byId("undo").setAttribute("aria-disabled", !sheet?.undo.length);
  byId("title").textContent = choosing ? words("analysis.title") : nameOf(sheet.case);
  document.title = choosing ? words("analysis.title") : words("analysis.case-title", { name: nameOf(sheet.case) });
}

function showList() {
  const sheets = storage.all();
  state.choosing = true;
  storage.remember("open", "");
  byId("open-heading").textContent = filling ? words("analysis.hands-for-this-case") : words("analysis.open-a-board");
  byId("new-case").hidden = filling;
  byId("saved").hidden = filling || !sheets.length;
  byId("saved-cases").replaceChildren(...sheets.map(savedRow));
  drawFrame();
}

function savedRow({ id, case: keys, saved }) {
  const when = new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const name = nameOf(keys);
  const remove = () => {
    if (!confirm(words("analysis.confirm-delete", { name }))) return;
    storage.remove(id);
    if (state.sheet?.id === id) close();
    showList();
    byId("open-heading").focus();
  };
  const inFull = words("analysis.delete-named", { name });
  const resume = () => (storage.load(id) ? take(storage.load(id)) : showList());
  return make(
    "li",
    {},
    make("button", { class: "row", onclick: resume }, make("b", {}, name), make("small", {}, when)),
    make("button", { class: "plain", "aria-label": inFull, onclick: remove }, words("analysis.delete")),
  );
}

function take(sheet) {
  reading += 1;
  filling = false;
  dismiss("upload");
  open(sheet);
  go(sheet.pane);
}

// What the director has already established overrides the record.
function fillFrom({ case: keys, notes, recorded }) {
  if (!keys.deal) return notify("upload", words("analysis.not-four-hands"));
  const { tricks, claim, ...cards } = structuredClone(keys);
  const ownResult = ["tricks", "claim", "play"].some((key) => key in state.sheet.case);
  take(state.sheet);
  showHands(false);
  edit((own, sheet) => {
    sheet.case = { ...(ownResult ? cards : structuredClone(keys)), ...own };
    Object.assign(sheet, ownResult ? {} : { notes, recorded });
  });
  go(state.sheet.case.contract && state.sheet.case.declarer ? "play" : "board");
}

const choose = (board) => (filling ? fillFrom(board) : takeBoard(board));

// Each is a new case beside the others, unless the very same one is there already.
function takeBoard({ case: keys, notes, recorded }) {
  const same = storage.all().find((sheet) => JSON.stringify(sheet.case) === JSON.stringify(keys));
  const playable = keys.deal && keys.contract && keys.declarer;
  const pane = playable ? "play" : keys.revoke && !keys.deal ? "ruling" : "board";
  take({ ...(same ?? storage.newSheet({ case: structuredClone(keys), notes, recorded })), pane });
}

function boardRow(board) {
  const about = board.fault ?? words("analysis.board-row", { about: board.about, revoke: board.revoke });
  const attributes = { class: "row", disabled: Boolean(board.fault), onclick: () => choose(board) };
  return make("button", attributes, make("b", {}, board.name), " ", make("small", {}, withSigns(about)));
}

// Resolves to whether it could be read.
async function read(name, content) {
  const asked = (reading += 1);
  const answer = await ask("open", content, words("analysis.reading", { name }));
  if (asked !== reading) return false;
  if (failed(answer)) {
    const large = answer.code === "over-limit" && !answer.path;
    notify("upload", words("analysis.could-not-open", { name, cause: answer.message, large }));
    return false;
  }
  const several = answer.boards.length > 1;
  dismiss("upload");
  byId("picker").hidden = !several;
  byId("boards").replaceChildren(...(several ? answer.boards.map(boardRow) : []));
  if (several) {
    showList();
    byId("picker").querySelector("h2").focus();
  } else {
    choose(answer.boards[0]);
  }
  return true;
}

async function carryIn() {
  if (!location.hash.startsWith("#case=")) return;
  const name = words("analysis.from-the-interview");
  let text;
  filling = false;
  try {
    text = decodeURIComponent(location.hash.slice("#case=".length));
  } catch {
    return notify("upload", words("analysis.damaged-link"));
  }
  // Once it is saved the link goes, or a reload would start the case afresh.
  if (await read(name, new Blob([text]))) history.replaceState(null, "", location.pathname);
}

function keepPasted(text) {
  byId("pasted").value = text;
  storage.remember("pasted", text);
}

export function start() {
  const id = storage.recall("open") ?? storage.all()[0]?.id;
  const sheet = id && storage.load(id);
  byId("pasted").value = storage.recall("pasted") ?? "";
  if (sheet && !location.hash.startsWith("#case=")) open(sheet);
  else showList();
  carryIn();
}

addEventListener("hashchange", carryIn);
byId("cases").addEventListener("click", () => {
  if (state.choosing) return take(state.sheet);
  showList();
  byId("open-heading").focus();
});
byId("from-record").addEventListener("click", () => {
  filling = true;
  showList();
  byId("open-heading").focus();
});
byId("new-case").addEventListener("click", () => {
  takeBoard({ case: {}, notes: [], recorded: false });
  showHands(true);
});
byId("upload").addEventListener("change", async ({ target }) => {
  const [file] = target.files;
  if (file) await read(file.name, file);
  target.value = "";
});
byId("pasted").addEventListener("input", ({ target }) => storage.remember("pasted", target.value));
byId("paste-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  // Cleared once it is read, because it spells out the hands.
  if (await read(words("analysis.what-was-pasted"), new Blob([byId("pasted").value]))) keepPasted("");
});
