// A question, and what to do when its answer is not known.

import { bullets, button, heading, make } from "../core/dom.js";
import { foot, go, goBack } from "../core/screens.js";
import { words } from "../core/words.js";
import { callName, isBlank } from "./calls.js";
import { decisionsFrom } from "./graph.js";
import { rarityChips } from "./rarities.js";
import { waitingInBrief } from "./tables.js";
import { answer } from "./visit.js";

const MOST_EACH_WAY = 6;

/** @param {Answered} step */
export const told = ({ question, choice }) => words("pocket.told", { question: question.text, answer: choice.label });

/** @param {Call} call @param {Asking} stop */
export function questionScreen(call, { question, choices, given }) {
  const answerButton = (/** @type {Choice} */ choice) => {
    const element = button("", choice.label, () => answer(question, choice), choice.hint);
    if (choice.value === given?.value) element.setAttribute("aria-current", "true");
    return element;
  };
  return [
    isBlank(call) && waitingInBrief(),
    rarityChips(call, false),
    make("div.asking", null,
      (call.fields.table || call.fields.board) && make("p.trail", null, callName(call)),
      heading(question.text),
      make("details", null, make("summary", null, words("pocket.why")), make("p", null, question.why)),
      make("div.answers", null, choices.map(answerButton))),
    make("div.bar", null,
      isBlank(call) ? make("span") : button(".plain", words("frame.back"), goBack),
      button(".plain", words("pocket.dont-know"), () => go("unsure"))),
  ];
}

/** @param {Asking} stop */
export function unsureScreen({ graph, question, choices }) {
  const eachWay = (/** @type {Choice} */ choice) => {
    const decisions = decisionsFrom(graph, choice.node);
    const rows = decisions.slice(0, MOST_EACH_WAY).map(([decision, way]) => [decision, make("small", null, way.map(told).join(" "))]);
    return make("section.card", null,
      make("b", null, words("pocket.if", { answer: choice.label })),
      decisions.length > 1 && make("small", null, words("pocket.one-of-these")),
      decisions.length > 1 ? bullets(rows) : make("p", null, decisions[0][0]),
      decisions.length > rows.length && make("small", null, words("pocket.more", { count: decisions.length - rows.length })),
      button("", words("pocket.go-with", { answer: choice.label }), () => answer(question, choice)));
  };
  return [
    heading(words("pocket.find-out")),
    make("p.quiet", null, question.text),
    make("p", null, question.find_out),
    make("h2", null, words("pocket.each-way")),
    choices.map(eachWay),
    foot(),
  ];
}

/** @param {Call} call @param {Blocked} stop */
export const blockedScreen = (call, { title, why }) => [heading(title), make("p", null, why), rarityChips(call), foot()];
