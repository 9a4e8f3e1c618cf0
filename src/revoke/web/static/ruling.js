// The ruling, the words to say, and the questions that must be answered first.

import { typedValue } from "./controls.js";
import { desk, edit, onDraw } from "./desk.js";
import { byId, fill, make, settings, withSigns, write } from "./dom.js";
import { goButton } from "./panes.js";
import { inCase, inRevoke, revokes } from "./places.js";

const BLANK = "No ruling yet. Give the hands and the play, or describe the revoke under Facts.";

function summary({ status, message, decision }) {
  if (status === "blank") return BLANK;
  return status === "error" ? `No ruling: ${message}` : decision;
}

function question({ text, control, revoke, pane, only }, number) {
  const id = `question-${number}`;
  const spec = settings.controls[control];
  const found = () => revokes().find(({ key }) => key === revoke);
  const place = revoke ? inRevoke(found, control.split(".")[1]) : inCase(control);
  const answer = (value) => desk.tableIsCurrent && edit(() => place.set(value));
  let answers;
  if (pane) {
    answers = goButton(pane, `Go to ${pane[0].toUpperCase()}${pane.slice(1)}`);
  } else if (spec.choices.length) {
    const choices = spec.choices.filter(([value]) => !only || only.includes(value));
    answers = choices.map(([value, words]) => make("button", { onclick: () => answer(value) }, withSigns(words)));
  } else {
    const box = make("input", { "aria-labelledby": id, placeholder: spec.hint, autocapitalize: "characters", required: true });
    const send = (event) => {
      event.preventDefault();
      answer(typedValue(box.value, spec.numeric));
    };
    answers = make("form", { onsubmit: send }, box, make("button", {}, "Answer"));
  }
  const group = { class: "question", role: "group", "aria-labelledby": id };
  return make("div", group, make("p", { id }, text), make("div", { class: "actions" }, answers));
}

function body(ruling) {
  if (!ruling) return make("p", { class: "quiet" }, "Working out the ruling…");
  if (!ruling.html) return make("p", { class: ruling.status === "error" ? "warning" : "quiet" }, summary(ruling));
  const holder = make("div");
  // The server has escaped every piece of text in this.
  holder.innerHTML = ruling.html;
  const section = (name, heading, content) => make("section", { class: name }, make("h2", {}, heading), content);
  const say = ruling.say.map((sentence) => make("p", {}, withSigns(sentence)));
  const decision = holder.querySelector(".decision");
  if (say.length) decision.after(section("say", "Say at the table", make("blockquote", {}, say)));
  if (ruling.questions.length) decision.after(section("asked", "Still to find out", ruling.questions.map(question)));
  return [ruling.heading && make("p", { class: "quiet heading" }, withSigns(ruling.heading)), holder];
}

onDraw(() => {
  const { ruling, rulingIsCurrent, handsShown, sheet } = desk;
  const hidden = Boolean(sheet.case.deal) && !handsShown;
  const words = ruling ? summary(ruling) : "Working out the ruling…";
  fill(byId("ruling-body"), ruling, () => body(ruling));
  write(byId("verdict").firstChild, words);
  if (ruling) write(byId("announced"), words);
  byId("verdict").classList.toggle("warning", ruling?.status === "error");
  for (const id of ["ruling-body", "verdict"]) byId(id).setAttribute("aria-busy", !rulingIsCurrent);
  byId("without-cards").hidden = byId("ruling").querySelector("[data-hands]").hidden = !hidden;
  byId("print").disabled = !ruling?.html;
});
