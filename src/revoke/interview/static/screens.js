// What is on the screen. Each function returns the elements of one screen.

function rarityChips(call, inFull = true) {
  const chip = ({ id, label }) =>
    el("button", { type: "button", "aria-pressed": String(call.rare.includes(id)), onclick: () => toggleRarity(id) }, label);
  const assumed = setup.rarities.filter(({ id }) => !call.rare.includes(id)).map((rarity) => rarity.assumed);
  return el("section", { "aria-label": "Anything unusual" },
    assumed.length > 0 && el("p.trail", null, inFull ? `Assuming ${assumed.join("; ")}. Tap if not:` : "Assumed not to apply unless tapped:"),
    el("div.chips", null, setup.rarities.map(chip)));
}

function otherCalls(call) {
  const others = readCalls().filter((other) => other.id !== call.id);
  const waiting = others.filter((other) => other.waiting).reverse();
  const earlier = others.filter((other) => !other.waiting);
  const waitingRow = (other) => el("div.waiting", null,
    button("", callName(other), () => resume(other), "Tap when play has ended"),
    el("button.plain", { type: "button", "aria-label": `Drop ${callName(other)}`, onclick: () => drop(other) }, "Drop"));
  const earlierRow = (other) => el("div.waiting", null, button("", callName(other), () => reopen(other), other.decision || "Unfinished"));
  return [
    waiting.length > 0 && [el("h2", null, "Tables to go back to"), waiting.map(waitingRow)],
    waiting.length > 0 && !storageWorks && el("p.warning", null, "This browser is not saving. Keep the page open, or these will be lost."),
    earlier.length > 0 && el("details", null, el("summary", null, "Earlier rulings"), el("div.card", null, earlier.map(earlierRow))),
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
      el("details", null, el("summary", null, "Why it matters"), el("p", null, question.why)),
      el("div.answers", null, choices.map((choice) => button("", choice.label, () => answer(question, choice), choice.hint)))),
    el("div.bar", null, first ? el("span") : button(".plain", "‹ Back", back), button(".plain", "Don't know", () => show("unsure"))),
  ];
}

function unsureScreen(call, { graph, question, choices }) {
  const eachWay = (choice) => {
    const decisions = decisionsFrom(graph, choice.node);
    return el("section.card", null,
      el("b", null, `If: ${choice.label}`),
      decisions.length > 1 && el("small", null, "Depending on the next answers, one of these:"),
      decisions.length > 1 ? bullets(decisions.slice(0, 6)) : el("p", null, decisions[0]),
      decisions.length > 6 && el("small", null, `and ${decisions.length - 6} more.`),
      button("", `Go with “${choice.label}”`, () => answer(question, choice)));
  };
  return [
    heading("How to find out"),
    el("p.quiet", null, question.text),
    el("p", null, question.find_out),
    el("h2", null, "The ruling each way"),
    choices.map(eachWay),
    el("div.bar.foot", null, button(".plain", "‹ Back", back)),
  ];
}

function callBackPanel(call) {
  return el("section.card", { "aria-label": "Call me back" },
    el("div.fields", null, field(call, "table", "Table", null, ".half"), field(call, "board", "Board", null, ".half")),
    button(".primary", "Keep for later", keep),
    button("", "Play has ended: rule now", () => resume(call)));
}

function carryOn(call, path, ruling) {
  const link = (text, attributes, address) => {
    const refresh = () => anchor.setAttribute("href", address(JSON.stringify({ ...typedKeys(call, ruling), ...caseOf(call, path) }, null, 1)));
    const anchor = el("a.button", { ...attributes, onclick: refresh, onfocus: refresh }, text);
    refresh();
    return anchor;
  };
  return [
    setup.form === "served" && link("Carry on with the cards", {}, (text) => `analysis#case=${encodeURIComponent(text)}`),
    link("Download the case file", { download: "revoke-case.json" }, (text) => `data:application/json,${encodeURIComponent(text)}`),
  ];
}

function rulingScreen(call, { path, ruling }) {
  const told = path.filter((step) => step.asked).map(({ question, choice }) => `${question.text} ${choice.label}.`);
  return [
    heading(ruling.decision, ruling.decision.length > 60 ? ".decision.long" : ".decision"),
    ruling.warning && el("p.warning", null, ruling.warning),
    el("h2", null, "Say at the table"),
    el("div.card.say", null, ruling.say.map((line) => el("p", null, line))),
    ruling.call_back && callBackPanel(call),
    ruling.shift !== null && scorePanel(call, ruling),
    el("h2", null, "The laws"),
    el("dl.laws", null, ruling.steps.map(([clause, text]) => el("div", null, el("dt", null, `Law ${clause}`), el("dd", null, text)))),
    ruling.judgement.length > 0 && [el("h2", null, "For your judgement"), bullets(ruling.judgement)],
    el("h2", null, "What this rests on"),
    el("div.trail", null, bullets(told)),
    rarityChips(call),
    call.rare.includes("second") && el("p.trail", null, "This covers two revokes, pointed out at the same time. For more, use the analysis page or revoke rule."),
    carryOn(call, path, ruling),
    el("div.bar.foot", null, button(".plain", "‹ Back", back), button(".plain", "New ruling", startAgain)),
  ];
}

function noticeScreen(call, title, text) {
  return [heading(title), el("p", null, text), rarityChips(call), el("div.bar.foot", null, button(".plain", "‹ Back", back))];
}

function referenceScreen() {
  return [
    heading("Quick reference"),
    el("div", null, document.getElementById("reference").content.cloneNode(true)),
    el("div.bar.foot", null, button(".plain", "‹ Back", back)),
  ];
}
