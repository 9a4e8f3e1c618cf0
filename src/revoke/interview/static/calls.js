// A call is one visit to a table. Each is stored under its own key, so two tabs cannot overwrite each other's.
// What is stored here must open in every later release: add fields, and change the meaning of none.

const CALL = "revoke.call.";
const CURRENT = "revoke.current";
const KEPT_RULINGS = 10;
let storageWorks = true;

function stored(action) {
  try {
    return action(localStorage);
  } catch {
    storageWorks = false;
    return null;
  }
}

function newCall() {
  const id = `${Date.now()}-${Math.random().toString(36).slice(2, 8)}`;
  return { version: 1, id, touched: Date.now(), waiting: false, rare: [], answers: [], lasting: [], fields: {}, decision: "" };
}

const calls = new Map();

function readCalls() {
  for (const key of stored((storage) => Object.keys(storage)) || []) {
    if (!key.startsWith(CALL)) continue;
    try {
      const call = JSON.parse(localStorage.getItem(key));
      if (Array.isArray(call.answers) && Array.isArray(call.rare)) calls.set(call.id, { ...newCall(), ...call });
    } catch {
      // A damaged entry is left where it is, and the others still open.
    }
  }
  return [...calls.values()].sort((a, b) => b.touched - a.touched);
}

function saveCall(call) {
  call.touched = Date.now();
  if (!call.answers.length && !call.rare.length) return forgetCall(call);
  calls.set(call.id, call);
  stored((storage) => storage.setItem(CALL + call.id, JSON.stringify(call)));
  stored((storage) => storage.setItem(CURRENT, call.id));
}

function forgetCall(call) {
  calls.delete(call.id);
  stored((storage) => storage.removeItem(CALL + call.id));
}

function closeCall() {
  stored((storage) => storage.removeItem(CURRENT));
  readCalls().filter((call) => !call.waiting).slice(KEPT_RULINGS).forEach(forgetCall);
}

// A ruling given a while ago is not what the director has opened the page for.
function currentCall() {
  const id = stored((storage) => storage.getItem(CURRENT));
  const call = readCalls().find((other) => other.id === id);
  const stale = call && call.decision && Date.now() - call.touched > 20 * 60 * 1000;
  return call && !stale ? call : newCall();
}

function callName(call) {
  const { table, board } = call.fields;
  const time = new Date(call.touched).toLocaleTimeString([], { hour: "2-digit", minute: "2-digit" });
  return words("pocket.call", { table: table || null, board: board || null, time });
}
