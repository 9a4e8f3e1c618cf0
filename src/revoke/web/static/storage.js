// Cases in localStorage, one entry each, so that two tabs cannot overwrite each other's.
// Every later release must open what this one saves: add fields with defaults, and never rename one.

import { dismiss, notify } from "./notices.js";
import { words } from "./words.js";

const PREFIX = "revoke.analysis.case.";
const VERSION = 1;

// A sheet is a case with the page's own notes on it.
export function newSheet(fields) {
  return {
    version: VERSION,
    id: `${Date.now().toString(36)}${Math.random().toString(36).slice(2, 8)}`,
    case: {},
    notes: [], // what was assumed in reading its record
    recorded: false, // whether `tricks` and `claim` are a record's, and so belong to its play
    undo: [],
    pane: "board",
    step: null, // null is the last card
    line: null, // the turn of the revoke from which another line is being tried
    saved: Date.now(),
    ...fields,
  };
}

// Storage may be switched off, full or damaged.
function attempt(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

export function load(id) {
  const stored = attempt(() => JSON.parse(localStorage.getItem(PREFIX + id)));
  const readable = stored?.version <= VERSION && stored.case instanceof Object;
  return readable ? newSheet({ ...stored, id }) : null;
}

export function all() {
  const names = attempt(() => Object.keys(localStorage)) ?? [];
  const ids = names.filter((name) => name.startsWith(PREFIX)).map((name) => name.slice(PREFIX.length));
  return ids.map(load).filter(Boolean).sort((a, b) => b.saved - a.saved);
}

export function save(sheet) {
  const put = (one) => attempt(() => localStorage.setItem(PREFIX + one.id, JSON.stringify(one)) ?? true);
  // When space runs out, the undo lists go before any case does.
  const makeRoom = () => all().forEach((one) => put({ ...one, undo: [] }));
  if (put(sheet) || makeRoom() || put(sheet) || put({ ...sheet, undo: [] })) dismiss("storage");
  else notify("storage", words("analysis.not-saving"));
}

export const remove = (id) => attempt(() => localStorage.removeItem(PREFIX + id));

export function onChangeElsewhere(listener) {
  addEventListener("storage", listener);
  // A page that comes back from the browser's history has heard nothing meanwhile.
  addEventListener("pageshow", ({ persisted }) => persisted && listener());
}

// These last through a reload and end with the tab, so hands shown today are hidden tomorrow.
export const recall = (name) => attempt(() => sessionStorage.getItem(`revoke.analysis.${name}`));
export const remember = (name, text) => attempt(() => sessionStorage.setItem(`revoke.analysis.${name}`, text));
