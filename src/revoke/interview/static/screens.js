// What is on the screen. Each function returns the elements of one screen.

function rarityChips(call, inFull = true) {
  const chip = ({ id, label }) =>
    el("button", { type: "button", "aria-pressed": String(call.rare.includes(id)), onclick: () => toggleRarity(id) }, label);
  const assumed = setup.rarities.filter(({ id }) => !call.rare.includes(id)).map((rarity) => rarity.assumed);
  const joined = (first, last) => words("pocket.assumed-and", { first, last });
  return el("section", { "aria-label": words("pocket.unusual") },
    assumed.length > 0 && el("p.trail", null, inFull ? words("pocket.assuming", { assumed: assumed.reduce(joined) }) : words("pocket.unless-tapped")),
    el("div.chips", null, setup.rarities.map(chip)));
}

function otherCalls(call) {
  const others = readCalls().filter((other) => other.id !== call.id);
  const waiting = others.filter((other) => other.waiting).reverse();
  const earlier = others.filter((other) => !other.waiting);
  const waitingRow = (other) => el("div.waiting", null,
    button("", callName(other), () => resume(other), words("pocket.tap-when-ended")),
    el("button.plain", { type: "button", "aria-label": words("pocket.drop-call", { call: callName(other) }), onclick: () => drop(other) }, words("pocket.drop")));
  const earlierRow = (other) => el("div.waiting", null, button("", callName(other), () => reopen(other), other.decision || words("pocket.unfinished")));
  return [
    waiting.length > 0 && [el("h2", null, words("pocket.waiting")), waiting.map(waitingRow)],
    waiting.length > 0 && !storageWorks && el("p.warning", null, words("pocket.not-saving")),
    earlier.length > 0 && el("details", null, el("summary", null, words("pocket.earlier")), el("div.card", null, earlier.map(earlierRow))),
  ];
}

function questionScreen(call, { path, question, choices }) {
  const first = !path.some((step) => step.asked);
  return [
    first && otherCalls(call),
    rarityChips(call, false),
    el("div.asking", null,
      (call.fields.table || call.fields.board) && el("p.trail", null, callName(call)),
      heading(question.text),
      el("details", null, el("summary", null, words("pocket.why")), el("p", null, question.why)),
      el("div.answers", null, choices.map((choice) => button("", choice.label, () => answer(question, choice), choice.hint)))),
    el("div.bar", null, first ? el("span") : button(".plain", words("pocket.back"), back), button(".plain", words("pocket.dont-know"), () => show("unsure"))),
  ];
}

function unsureScreen(call, { graph, question, choices }) {
  const eachWay = (choice) => {
    const decisions = decisionsFrom(graph, choice.node);
    return el("section.card", null,
      el("b", null, words("pocket.if", { answer: choice.label })),
      decisions.length > 1 && el("small", null, words("pocket.one-of-these")),
      decisions.length > 1 ? bullets(decisions.slice(0, 6)) : el("p", null, decisions[0]),
      decisions.length > 6 && el("small", null, words("pocket.more", { count: decisions.length - 6 })),
      button("", words("pocket.go-with", { answer: choice.label }), () => answer(question, choice)));
  };
  return [
    heading(words("pocket.find-out")),
    el("p.quiet", null, question.text),
    el("p", null, question.find_out),
    el("h2", null, words("pocket.each-way")),
    choices.map(eachWay),
    el("div.bar.foot", null, button(".plain", words("pocket.back"), back)),
  ];
}

function callBackPanel(call) {
  return el("section.card", { "aria-label": words("pocket.call-back") },
    el("div.fields", null, field(call, "table", words("pocket.table"), null, ".half"), field(call, "board", words("pocket.board"), null, ".half")),
    button(".primary", words("pocket.keep"), keep),
    button("", words("pocket.rule-now"), () => resume(call)));
}

function carryOn(call, path, ruling) {
  const link = (text, attributes, address) => {
    const refresh = () => anchor.setAttribute("href", address(JSON.stringify({ ...typedKeys(call, ruling), ...caseOf(call, path) }, null, 1)));
    const anchor = el("a.button", { ...attributes, onclick: refresh, onfocus: refresh }, text);
    refresh();
    return anchor;
  };
  return [
    setup.form === "served" && link(words("pocket.carry-on"), {}, (text) => `analysis#case=${encodeURIComponent(text)}`),
    link(words("pocket.download"), { download: "revoke-case.json" }, (text) => `data:application/json,${encodeURIComponent(text)}`),
  ];
}

function aloud(lines) {
  return el("div.card.say", null, lines.map((line) => el("p", null, line)));
}

function rulingScreen(call, { path, ruling }) {
  const told = path.filter((step) => step.asked).map(({ question, choice }) => words("pocket.told", { question: question.text, answer: choice.label }));
  return [
    heading(ruling.decision, ruling.decision.length > 60 ? ".decision.long" : ".decision"),
    ruling.warning && el("p.warning", null, ruling.warning),
    ruling.say.length > 0 && [el("h2", null, words("pocket.say")), aloud(ruling.say)],
    ruling.later.length > 0 && el("details", null, el("summary", null, words("pocket.say-later")), aloud(ruling.later)),
    ruling.call_back && callBackPanel(call),
    ruling.results.length > 0 && scorePanel(call, ruling),
    el("h2", null, words("pocket.laws")),
    el("dl.laws", null, ruling.steps.map(([, text, clause]) => el("div", null, el("dt", null, words("pocket.law", { clause })), el("dd", null, text)))),
    ruling.judgement.length > 0 && [el("h2", null, words("pocket.judgement")), bullets(ruling.judgement)],
    el("h2", null, words("pocket.rests-on")),
    el("div.trail", null, bullets(told)),
    rarityChips(call),
    call.rare.includes("second") && el("p.trail", null, words("pocket.two-revokes")),
    carryOn(call, path, ruling),
    el("div.bar.foot", null, button(".plain", words("pocket.back"), back), button(".plain", words("pocket.new-ruling"), startAgain)),
  ];
}

function noticeScreen(call, title, text) {
  return [heading(title), el("p", null, text), rarityChips(call), el("div.bar.foot", null, button(".plain", words("pocket.back"), back))];
}

function referenceScreen() {
  return [
    heading(words("pocket.reference")),
    el("div", null, document.getElementById("reference").content.cloneNode(true)),
    el("div.bar.foot", null, button(".plain", words("pocket.back"), back)),
  ];
}
