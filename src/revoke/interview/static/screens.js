// What is on the screen. Each function returns the elements of one screen.

// Above a question they take one row, with any that are on first, so that the answers stay in view.
function rarityChips(call, inFull = true) {
  const isOn = ({ id }) => call.rare.includes(id);
  const chip = (rarity) =>
    el("button", { type: "button", "aria-pressed": String(isOn(rarity)), onclick: () => toggleRarity(rarity.id) }, rarity.label);
  const off = setup.rarities.filter((rarity) => !isOn(rarity));
  const joined = (first, last) => words("pocket.assumed-and", { first, last });
  const assuming = () => words("pocket.assuming", { assumed: off.map((rarity) => rarity.assumed).reduce(joined) });
  return el("section", { "aria-label": words("pocket.unusual") },
    off.length > 0 && el("p.trail", null, inFull ? assuming() : words("pocket.unless-tapped")),
    inFull ? el("div.chips", null, setup.rarities.map(chip)) : el("div.chips.row", null, [...setup.rarities.filter(isOn), ...off].map(chip)));
}

function questionScreen(call, { question, choices, given }) {
  const answerButton = (choice) => {
    const element = button("", choice.label, () => answer(question, choice), choice.hint);
    if (choice === given) element.setAttribute("aria-current", "true");
    return element;
  };
  return [
    isNew() && waitingInBrief(),
    rarityChips(call, false),
    el("div.asking", null,
      (call.fields.table || call.fields.board) && el("p.trail", null, callName(call)),
      heading(question.text),
      el("details", null, el("summary", null, words("pocket.why")), el("p", null, question.why)),
      el("div.answers", null, choices.map(answerButton))),
    el("div.bar", null,
      isNew() ? el("span") : button(".plain", words("pocket.back"), back),
      button(".plain", words("pocket.dont-know"), () => show("unsure"))),
  ];
}

function told({ question, choice }) {
  return words("pocket.told", { question: question.text, answer: choice.label });
}

function unsureScreen(call, { graph, question, choices }) {
  const most = 6;
  const eachWay = (choice) => {
    const decisions = decisionsFrom(graph, choice.node);
    const withItsAnswers = ([decision, way]) => [decision, el("small", null, way.map(told).join(" "))];
    return el("section.card", null,
      el("b", null, words("pocket.if", { answer: choice.label })),
      decisions.length > 1 && el("small", null, words("pocket.one-of-these")),
      decisions.length > 1 ? bullets(decisions.slice(0, most).map(withItsAnswers)) : el("p", null, decisions[0][0]),
      decisions.length > most && el("small", null, words("pocket.more", { count: decisions.length - most })),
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

function tableFields(call) {
  return el("div.fields", null, field(call, "table", words("pocket.table"), null, ".half"), field(call, "board", words("pocket.board"), null, ".half"));
}

function callBackPanel(call) {
  const ruleNow = () => {
    call.dropped = false;
    record();
    resume(call);
  };
  return el("section.card", { "aria-label": words("pocket.call-back") },
    button(".primary", words("pocket.keep"), keep),
    button("", words("pocket.rule-now"), ruleNow));
}

function carryOn(call, path, ruling) {
  const link = (text, attributes, address) => {
    const refresh = () => anchor.setAttribute("href", address(JSON.stringify(caseOf(call, path, typedKeys(call, ruling)), null, 1)));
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
  const changeable = (step, place) => button(".plain", told(step), () => goTo(place));
  return [
    heading(ruling.decision, ruling.decision.length > 60 ? ".decision.long" : ".decision"),
    ruling.warning && el("p.warning", null, ruling.warning),
    ruling.call_back && !call.joined && tableFields(call),
    ruling.say.length > 0 && [el("h2", null, words("pocket.say")), aloud(ruling.say)],
    ruling.later.length > 0 && el("details", null, el("summary", null, words("pocket.say-later")), aloud(ruling.later)),
    ruling.call_back && !call.joined && callBackPanel(call),
    ruling.results.length > 0 && scorePanel(call, ruling),
    el("h2", null, words("pocket.laws")),
    el("dl.laws", null, ruling.steps.map(([, text, clause]) => el("div", null, el("dt", null, words("pocket.law", { clause })), el("dd", null, text)))),
    ruling.judgement.length > 0 && [el("h2", null, words("pocket.judgement")), bullets(ruling.judgement)],
    el("h2", null, words("pocket.rests-on")),
    el("p.trail", null, words("pocket.tap-to-change")),
    el("div.told", null, path.filter((step) => step.asked).map(changeable)),
    rarityChips(call),
    call.rare.includes("second") && el("p.trail", null, words("pocket.two-revokes")),
    carryOn(call, path, ruling),
    el("div.bar.foot", null, button(".plain", words("pocket.back"), back), button(".plain", words("pocket.new-ruling"), finish)),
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
