// A call is one visit to a table. Each is stored under its own key, so two tabs cannot overwrite each other's.
// What is stored here must open in every later release: add fields, and change the meaning of none.

const CALL = "revoke.call.";
const CURRENT = "revoke.current";
const USUAL = "revoke.usual"; // the rarities that hold for a whole event
const KEPT_RULINGS = 30;
let storageWorks = true;

function stored(action) {
  try {
    return action(localStorage);
  } catch {
    storageWorks = false;
    return null;
  }
}

function blankCall() {
  const id = `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
  return { version: 1, id, touched: Date.now(), waiting: false, rare: [], answers: [], lasting: [], fields: {}, decision: "" };
}

function newCall() {
  const usual = (stored((storage) => storage.getItem(USUAL)) || "").split(" ");
  return { ...blankCall(), rare: setup.rarities.filter(({ id, lasts }) => lasts && usual.includes(id)).map(({ id }) => id) };
}

function rememberUsual(call) {
  const usual = setup.rarities.filter(({ id, lasts }) => lasts && call.rare.includes(id)).map(({ id }) => id);
  stored((storage) => storage.setItem(USUAL, usual.join(" ")));
}

// Also what is shown when the browser will not store anything.
const calls = new Map();

function readCalls() {
  const keys = stored((storage) => Object.keys(storage));
  if (keys && storageWorks) calls.clear();
  for (const key of (keys || []).filter((name) => name.startsWith(CALL))) {
    try {
      const call = JSON.parse(localStorage.getItem(key));
      const unsaved = !storageWorks && calls.has(call.id);
      if (Array.isArray(call.answers) && Array.isArray(call.rare) && !unsaved) calls.set(call.id, { ...blankCall(), ...call });
    } catch {
      // A damaged entry is left where it is, and the others still open.
    }
  }
  return [...calls.values()].sort((a, b) => b.touched - a.touched);
}

// As it is now, which another tab may have changed.
function latest(call) {
  return readCalls().find(({ id }) => id === call.id) || call;
}

function saveCall(call) {
  call.touched = Date.now();
  call.number ??= 1 + Math.max(0, ...readCalls().filter(({ waiting }) => waiting).map(({ number }) => number || 0));
  calls.set(call.id, call);
  stored((storage) => storage.setItem(CALL + call.id, JSON.stringify(call)));
}

function makeCurrent(call) {
  stored((storage) => (call ? storage.setItem(CURRENT, call.id) : storage.removeItem(CURRENT)));
}

function forgetCall(call) {
  calls.delete(call.id);
  stored((storage) => storage.removeItem(CALL + call.id));
}

function closeCall(call, edited) {
  makeCurrent(null);
  if (!call.answers.length && !call.aside?.length) forgetCall(call);
  if (edited) joinWaiting(latest(call));
  readCalls().filter(({ waiting }) => !waiting).slice(KEPT_RULINGS).forEach(forgetCall);
}

// Two revokes on one board are ruled on together. Which came first is not known, so their facts are asked again.
function joinWaiting(call) {
  const where = ({ fields }) => `${(fields.table || "").trim().toLowerCase()} ${boardNumber(fields)}`;
  if (!call.waiting || !call.fields.table?.trim() || !boardNumber(call.fields)) return;
  const first = readCalls().find((other) => other.waiting && other.id !== call.id && where(other) === where(call));
  if (!first) return;
  const count = (one) => one.revokes || (one.rare.includes("second") ? 2 : 1);
  const revokes = count(first) + count(call);
  for (const one of [first, call]) saveCall(Object.assign(one, { waiting: false, resumed: false, joined: true }));
  saveCall({
    ...blankCall(),
    waiting: true,
    revokes,
    rare: [...new Set([...first.rare, ...call.rare, "second"])],
    answers: [["when", "during-play"]],
    fields: { ...call.fields, ...first.fields },
    decision: words("pocket.joined", { revokes }),
  });
}

// A ruling given a while ago is not what the director has opened the page for.
function currentCall() {
  const id = stored((storage) => storage.getItem(CURRENT));
  const call = readCalls().find((other) => other.id === id);
  const stale = call && call.decision && Date.now() - call.touched > 20 * 60 * 1000;
  return call && !stale ? call : newCall();
}

function callName({ fields: { table, board }, touched, number }) {
  const time = new Date(touched).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  return words("pocket.call", { table: table || null, board: board || null, time, number: number || 1 });
}
