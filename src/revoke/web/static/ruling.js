// The ruling, the words to say, and the questions that must be answered first.

import { typedValue } from "./controls.js";
import { byId, fill, make, settings, withSigns, write } from "./dom.js";
import { goButton } from "./panes.js";
import { inCase, inRevoke, revokes } from "./places.js";
import { edit, onDraw, state } from "./state.js";
import { words } from "./words.js";

function summary({ status, message, decision }) {
  if (status === "blank") return words("analysis.blank");
  return status === "error" ? words("analysis.no-ruling", { cause: message }) : decision;
}

function question({ text, control, revoke, pane, only }, number) {
  const id = `question-${number}`;
  const spec = settings.controls[control];
  const found = () => revokes().find(({ key }) => key === revoke);
  const place = revoke ? inRevoke(found, control.split(".")[1]) : inCase(control);
  const answer = (value) => state.tableIsCurrent && edit(() => place.set(value));
  let answers;
  if (pane) {
    answers = goButton(pane);
  } else if (spec.choices.length) {
    const choices = spec.choices.filter(([value]) => !only || only.includes(value));
    answers = choices.map(([value, label]) => make("button", { onclick: () => answer(value) }, withSigns(label)));
  } else {
    const box = make("input", { "aria-labelledby": id, placeholder: spec.hint, autocapitalize: "characters", required: true });
    const send = (event) => {
      event.preventDefault();
      answer(typedValue(box.value, spec.numeric));
    };
    answers = make("form", { onsubmit: send }, box, make("button", {}, words("analysis.answer")));
  }
  const group = { class: "question", role: "group", "aria-labelledby": id };
  return make("div", group, make("p", { id }, text), make("div", { class: "actions" }, answers));
}

function body(ruling) {
  if (!ruling) return make("p", { class: "quiet" }, words("analysis.no-ruling-yet"));
  if (!ruling.html) return make("p", { class: ruling.status === "error" ? "warning" : "quiet" }, summary(ruling));
  const holder = make("div");
  // The server has escaped every piece of text in this.
  holder.innerHTML = ruling.html;
  const section = (name, heading, content) => make("section", { class: name }, make("h2", {}, heading), content);
  const say = ruling.say.map((sentence) => make("p", {}, withSigns(sentence)));
  const decision = holder.querySelector(".advice") ?? holder.querySelector(".decision");
  const aloud = [make("blockquote", {}, say)];
  if (ruling.later.length) {
    const later = make("blockquote", {}, ruling.later.map((sentence) => make("p", {}, sentence)));
    aloud.push(make("details", {}, make("summary", {}, words("analysis.say-later")), later));
  }
  if (say.length) decision.after(section("say", words("analysis.say"), aloud));
  const questions = ruling.questions.map(question);
  if (questions.length) decision.after(section("asked", words("analysis.still-to-find-out"), questions));
  return [ruling.heading && make("p", { class: "quiet heading" }, withSigns(ruling.heading)), holder];
}

onDraw(() => {
  const { ruling, rulingIsCurrent, handsShown, sheet } = state;
  const hidden = Boolean(sheet.case.deal) && !handsShown;
  const verdict = ruling ? summary(ruling) : words("analysis.no-ruling-yet");
  fill(byId("ruling-body"), ruling, () => body(ruling));
  write(byId("verdict").firstChild, verdict);
  if (ruling) write(byId("announced"), verdict);
  byId("verdict").classList.toggle("warning", ruling?.status === "error");
  for (const id of ["ruling-body", "verdict"]) byId(id).setAttribute("aria-busy", !rulingIsCurrent);
  byId("without-cards").hidden = byId("ruling").querySelector("[data-hands]").hidden = !hidden;
  byId("print").disabled = !ruling?.html;
});
