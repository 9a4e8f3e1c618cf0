// The tables that are waiting, and the earlier calls.

const WAITING_ON_FIRST_SCREEN = 2;

function listed() {
  const all = readCalls().filter((one) => one.answers.length || one.aside?.length);
  return { waiting: all.filter((one) => one.waiting).reverse(), earlier: all.filter((one) => !one.waiting) };
}

function sideButton(text, label, onclick) {
  return el("button.plain", { type: "button", "aria-label": label, onclick }, text);
}

function notSaving() {
  return !storageWorks && el("p.warning", null, words("pocket.not-saving"));
}

// Few enough to leave the question and its answers in view.
function waitingInBrief() {
  const { waiting } = listed();
  const row = (one) => el("div.waiting.brief", null, button("", callName(one), () => resume(one), words("pocket.tap-when-ended")));
  return waiting.length > 0 && [waiting.slice(0, WAITING_ON_FIRST_SCREEN).map(row), notSaving()];
}

function tablesScreen() {
  const { waiting, earlier } = listed();
  const waitingRow = (one) => el("div.waiting", null,
    button("", callName(one), () => resume(one), one.revokes ? one.decision : words("pocket.tap-when-ended")),
    sideButton(words("pocket.drop"), words("pocket.drop-call", { call: callName(one) }), () => setWaiting(one, false)));
  const earlierRow = (one) => el("div.waiting", null,
    button("", callName(one), () => reopen(one), one.joined ? words("pocket.was-joined") : one.decision || words("pocket.unfinished")),
    one.dropped && sideButton(words("pocket.put-back"), words("pocket.put-back-call", { call: callName(one) }), () => setWaiting(one, true)));
  return [
    heading(words("pocket.waiting")),
    waiting.length ? waiting.map(waitingRow) : el("p.quiet", null, words("pocket.none-waiting")),
    notSaving(),
    earlier.length > 0 && [el("h2", null, words("pocket.earlier")), earlier.map(earlierRow)],
    el("div.bar.foot", null, button(".plain", words("pocket.back"), back), button(".plain", words("pocket.new-ruling"), startAgain)),
  ];
}
