// What each tap does.

let call = currentCall();
let view = "interview";
let drawing = 0;

function draw(elements, focus = true) {
  const screen = document.getElementById("screen");
  screen.replaceChildren(...el("div", null, elements).childNodes);
  if (!focus) return;
  screen.querySelector("h1").focus({ preventScroll: true });
  scrollTo(0, 0);
}

async function show(next = "interview", focus = true) {
  const turn = ++drawing;
  const mode = modeOf(call);
  view = next;
  if (focus && !history.state) history.pushState({ inside: true }, "");
  if (view === "reference") return pageRead.then(() => draw(referenceScreen()));
  if (!isCovered(mode)) {
    return draw(noticeScreen(call, words("pocket.beyond"), words("pocket.beyond-why")));
  }
  if (!graphs[mode]) {
    draw(noticeScreen(call, words("pocket.loading"), words("pocket.loading-why")));
    const failed = await loadGraph(mode).then(() => false, () => true);
    if (turn !== drawing) return;
    if (failed) return draw(noticeScreen(call, words("pocket.not-loaded"), words("pocket.not-loaded-why", { form: setup.form })));
  }
  const place = walk(call);
  const decision = place.ruling ? place.ruling.decision : "";
  // A table that has been told to call back stays on the list whatever the director taps next.
  const waiting = Boolean(place.ruling ? place.ruling.call_back : call.resumed);
  const lasting = pairs(place.path.filter(({ question, choice }) => !question.passing.includes(choice.value)));
  if (focus || decision !== call.decision) saveCall(Object.assign(call, { decision, waiting, lasting }));
  draw((place.ruling ? rulingScreen : view === "unsure" ? unsureScreen : questionScreen)(call, place), focus);
}

function pairs(path) {
  return path.map(({ question, choice }) => [question.id, choice.value]);
}

function change(changes) {
  saveCall(Object.assign(call, changes));
  show();
}

function answer(question, choice) {
  change({ answers: [...call.answers.filter(([id]) => id !== question.id), [question.id, choice.value]] });
}

function toggleRarity(id) {
  const rare = call.rare.includes(id) ? call.rare.filter((other) => other !== id) : [...call.rare, id];
  const { keeps } = setup.rarities.find((rarity) => rarity.id === id);
  change({ rare, answers: call.answers.filter(([question]) => !keeps || keeps.includes(question)) });
}

function canGoBack() {
  return view !== "interview" || call.answers.length > 0 || call.rare.length > 0;
}

function back() {
  if (view !== "interview") return show();
  const asked = graphs[modeOf(call)] ? walk(call).path.filter((step) => step.asked) : null;
  if (asked && asked.length) change({ answers: pairs(asked.slice(0, -1)) });
  else change({ rare: call.rare.slice(0, -1), answers: asked ? [] : call.answers });
}

function startAgain() {
  closeCall();
  call = newCall();
  show();
}

function keep() {
  saveCall(call);
  startAgain();
}

function reopen(other) {
  call = other;
  change({});
}

// Play has ended. What was true only while it went on is asked again if it matters.
function resume(other) {
  const answers = other.decision ? [...new Map([...Object.entries(setup.afterPlay), ...other.lasting])] : other.answers;
  reopen(Object.assign(other, { answers, resumed: true }));
}

function drop(other) {
  // It moves to the earlier rulings, so a slip of the thumb loses nothing.
  saveCall(Object.assign(other, { waiting: false, resumed: false }));
  startAgain();
}

document.getElementById("open-reference").addEventListener("click", () => show("reference"));
// The phone's own back button steps back through the questions before it leaves the page.
addEventListener("popstate", () => (canGoBack() ? back() : history.back()));
if (setup.form === "folder" && navigator.serviceWorker) navigator.serviceWorker.register("service-worker.js").catch(() => {});
show("interview", false);
