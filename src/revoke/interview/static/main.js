// What each tap does. Going back, or looking at a call, never changes what is saved: only `change` does.

const SECOND_TAP_MS = 300;

let call = currentCall();
let view = "interview";
let cursor = Infinity; // how many of the call's answers to follow; fewer when the director has gone back
let opened = 0; // how many it had when it was picked from the list, which is where Back returns
let edited = false;
let drawing = 0;

function draw(elements, focus = true) {
  const screen = document.getElementById("screen");
  screen.replaceChildren(...el("div", null, elements).childNodes);
  const waiting = readCalls().filter((one) => one.waiting).length;
  document.getElementById("open-tables").textContent = words("pocket.tables", { waiting });
  if (!focus) return;
  screen.querySelector("h1").focus({ preventScroll: true });
  scrollTo(0, 0);
}

// The screen to show in place of the questions, if they cannot be had.
async function obstacle(turn) {
  const mode = modeOf(call);
  if (!isCovered(mode) || call.revokes > 2) return noticeScreen(call, words("pocket.beyond"), words("pocket.beyond-why"));
  if (graphs[mode]) return null;
  if (turn === drawing) draw(noticeScreen(call, words("pocket.loading"), words("pocket.loading-why")));
  const failed = () => noticeScreen(call, words("pocket.not-loaded"), words("pocket.not-loaded-why", { form: setup.form }));
  return loadGraph(mode).then(() => null, failed);
}

async function show(next = "interview", focus = true) {
  const turn = ++drawing;
  view = next;
  if (focus && !history.state) history.pushState({ inside: true }, "");
  if (view === "reference") return pageRead.then(() => draw(referenceScreen()));
  if (view === "tables") return draw(tablesScreen(), focus);
  const notice = graphs[modeOf(call)] && !(call.revokes > 2) ? null : await obstacle(turn);
  if (turn !== drawing) return;
  if (notice) return draw(notice);
  const place = walk(call, cursor);
  draw((place.ruling ? rulingScreen : view === "unsure" ? unsureScreen : questionScreen)(call, place), focus);
}

function askedSoFar() {
  return graphs[modeOf(call)] ? walk(call, cursor).path.filter((step) => step.asked).length : 0;
}

// Notes where the answers lead. A table that has been told to call back stays on the list until it is ruled on.
function record() {
  if (graphs[modeOf(call)] && !(call.revokes > 2)) {
    const { ruling, path } = walk(call);
    const lasting = path.filter(({ question, choice }) => !question.passing.includes(choice.value));
    Object.assign(call, {
      decision: ruling ? ruling.decision : "",
      waiting: !call.joined && !call.dropped && (ruling ? ruling.call_back : Boolean(call.resumed || call.waiting)),
      lasting: lasting.map(({ question, choice }) => [question.id, choice.value]),
    });
  }
  saveCall(call);
  makeCurrent(call);
  edited = true;
}

async function change(changes, nextCursor = Infinity) {
  const changed = Object.assign(call, changes);
  cursor = nextCursor;
  record();
  const loaded = graphs[modeOf(call)];
  await show();
  if (!loaded && call === changed) record();
}

function answer(question, choice) {
  const answers = [...call.answers.filter(([id]) => id !== question.id), [question.id, choice.value]];
  // After going back, each later answer is shown again, ticked: a new answer may have changed what it means.
  change({ answers }, cursor + 1);
}

function toggleRarity(id) {
  const rare = call.rare.includes(id) ? call.rare.filter((other) => other !== id) : [...call.rare, id];
  const { keeps, lasts } = setup.rarities.find((rarity) => rarity.id === id);
  if (lasts) rememberUsual({ rare });
  if (!keeps) return change({ rare });
  // The other answers mean something else now. They are set aside, and come back with the next tap.
  const kept = call.answers.filter(([question]) => keeps.includes(question));
  change({ rare, answers: [...new Map([...(call.aside || []), ...kept])], aside: call.answers });
}

function isNew() {
  return !call.answers.length && !call.aside?.length;
}

function canGoBack() {
  return view !== "interview" || !isNew();
}

function back() {
  if (view !== "interview") return show();
  if (!isCovered(modeOf(call)) && !call.revokes) return toggleRarity(call.rare[call.rare.length - 1]);
  const asked = askedSoFar();
  // The first question of a finished call would pass for a new one.
  if (asked <= opened || (asked === 1 && call.decision)) return startAgain();
  goTo(asked - 1);
}

function goTo(question) {
  cursor = question;
  show();
}

async function openCall(other) {
  if (call.id !== other.id) closeCall(call, edited);
  [call, cursor, opened, edited] = [other, Infinity, 0, false];
  await show();
  if (call === other) opened = askedSoFar();
}

function startAgain() {
  openCall(newCall());
}

// The ruling has been given. A waiting table may have had nothing left to answer, and so is not yet saved.
function finish() {
  if (call.resumed && latest(call).waiting) record();
  startAgain();
}

function keep() {
  call.dropped = false;
  record();
  startAgain();
}

function reopen(other) {
  openCall(latest(other));
}

// Play has ended. What was true only while it went on is asked again if it matters. Nothing is saved until it is answered.
function resume(other) {
  const now = latest(other);
  if (!now.waiting) return openCall(now);
  const answers = now.decision ? [...new Map([...Object.entries(setup.afterPlay), ...now.lasting])] : now.answers;
  openCall({ ...now, fields: { ...now.fields }, answers, resumed: true });
}

// A dropped table moves to the earlier rulings, from where it can be put back.
function setWaiting(other, waiting) {
  const now = latest(other);
  if (now.waiting === waiting) return show(view, false);
  saveCall(Object.assign(now, { waiting, dropped: !waiting }));
  if (now.id === call.id) call = now;
  show(view, false);
}

// A second tap on the same spot would answer the next question unseen.
function shieldFromSecondTap({ target, detail, clientX, clientY }) {
  if (!detail || !target.closest("button")) return;
  const shield = el("div.shield", { style: `left: ${clientX}px; top: ${clientY}px` });
  document.body.append(shield);
  setTimeout(() => shield.remove(), SECOND_TAP_MS);
}

function followOtherTab({ key }) {
  if (key === CALL + call.id) [call, cursor] = [latest(call), Infinity];
  const typing = document.activeElement.matches("input, select");
  if (key?.startsWith(CALL) && view !== "reference" && (key === CALL + call.id || !typing)) show(view, false);
}

document.getElementById("screen").addEventListener("click", shieldFromSecondTap, true);
document.getElementById("open-reference").addEventListener("click", () => show("reference"));
document.getElementById("open-tables").addEventListener("click", () => show("tables"));
addEventListener("storage", followOtherTab);
// The phone's own back button steps back through the questions before it leaves the page.
addEventListener("popstate", () => (canGoBack() ? back() : history.back()));
if (setup.form === "folder" && navigator.serviceWorker) navigator.serviceWorker.register("service-worker.js").catch(() => {});
show("interview", false);
