// Opening a case: uploaded, pasted, new, saved earlier, or carried in from the interview.

import { close, desk, edit, open, showHands } from "./desk.js";
import { byId, make, SEATS, withSigns } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { go } from "./panes.js";
import { ask, failed } from "./server.js";
import * as storage from "./storage.js";

let reading = 0;
let filling = false; // whether the board chosen goes into the open case, and not into a new one

export function nameOf({ title, board, contract, declarer }) {
  const played = contract && `${contract}${SEATS[declarer] ? ` by ${SEATS[declarer]}` : ""}`;
  return String(title ?? ([board && `Board ${board}`, played].filter(Boolean).join(", ") || "Untitled case"));
}

export function drawFrame() {
  const { choosing, sheet } = desk;
  byId("opener").hidden = !choosing;
  byId("desk").hidden = byId("undo").hidden = choosing;
  byId("cases").hidden = !sheet;
  byId("cases").textContent = choosing ? "Back" : "Cases";
  byId("undo").setAttribute("aria-disabled", !sheet?.undo.length);
  byId("title").textContent = choosing ? "Revoke analysis" : nameOf(sheet.case);
  document.title = choosing ? "Revoke analysis" : `${nameOf(sheet.case)} - Revoke analysis`;
}

function showList() {
  const sheets = storage.all();
  desk.choosing = true;
  storage.remember("open", "");
  byId("open-heading").textContent = filling ? "The hands for this case" : "Open a board";
  byId("new-case").hidden = filling;
  byId("saved").hidden = filling || !sheets.length;
  byId("saved-cases").replaceChildren(...sheets.map(savedRow));
  drawFrame();
}

function savedRow({ id, case: keys, saved }) {
  const when = new Date(saved).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const remove = () => {
    if (!confirm(`Delete "${nameOf(keys)}" from this browser?`)) return;
    storage.remove(id);
    if (desk.sheet?.id === id) close();
    showList();
    byId("open-heading").focus();
  };
  const resume = () => (storage.load(id) ? take(storage.load(id)) : showList());
  return make(
    "li",
    {},
    make("button", { class: "row", onclick: resume }, make("b", {}, nameOf(keys)), make("small", {}, when)),
    make("button", { class: "plain", "aria-label": `Delete ${nameOf(keys)}`, onclick: remove }, "Delete"),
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
  if (!keys.deal) return notify("upload", "That board does not give all four hands.");
  const { tricks, claim, ...cards } = structuredClone(keys);
  const ownResult = ["tricks", "claim", "play"].some((key) => key in desk.sheet.case);
  take(desk.sheet);
  showHands(false);
  edit((own, sheet) => {
    sheet.case = { ...(ownResult ? cards : structuredClone(keys)), ...own };
    Object.assign(sheet, ownResult ? {} : { notes, recorded });
  });
  go(desk.sheet.case.contract && desk.sheet.case.declarer ? "play" : "board");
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
  const about = board.fault ?? `${board.about}${board.revoke ? " · cards show a revoke" : ""}`;
  const attributes = { class: "row", disabled: Boolean(board.fault), onclick: () => choose(board) };
  return make("button", attributes, make("b", {}, board.name), " ", make("small", {}, withSigns(about)));
}

// Resolves to whether it could be read.
async function read(name, content) {
  const asked = (reading += 1);
  const answer = await ask("open", content, `Reading ${name}`);
  if (asked !== reading) return false;
  if (failed(answer)) {
    const advice = answer.tooLarge ? ". The command revoke case takes one board out of a large record" : "";
    notify("upload", `Could not open ${name}: ${answer.message}${advice}`);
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
  const name = "the case from the interview";
  let text;
  filling = false;
  try {
    text = decodeURIComponent(location.hash.slice("#case=".length));
  } catch {
    return notify("upload", `Could not open ${name}: its link is damaged`);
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
  if (desk.choosing) return take(desk.sheet);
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
  if (await read("what you pasted", new Blob([byId("pasted").value]))) keepPasted("");
});
