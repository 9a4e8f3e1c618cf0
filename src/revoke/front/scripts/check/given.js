// Once equity has been judged, that is the ruling: on the call's own screen, and in the list of tables.

import { same } from "../cards/editing.js";
import { sheetOf } from "../cards/from-call.js";
import { saveSheet, storedSheet } from "../cards/sheets.js";
import { button, make } from "../core/dom.js";
import { ask, failed } from "../core/engine.js";
import { redrawUnlessTyping, showing } from "../core/screens.js";
import { words } from "../core/words.js";
import { caseOf } from "../interview/case.js";
import { follow } from "../interview/follow.js";
import { judgedSlot, rulingSlots } from "../interview/ruling.js";
import { tableSlots } from "../interview/tables.js";
import { visit } from "../interview/visit.js";
import { changedSince, isJudged } from "./judgement.js";
import { mayBeChecked, openCheck, yetToPlay } from "./place.js";
import { startWaiting } from "./waiting.js";

/** The cases that the engine has been asked about. @type {Set<string>} */
const asked = new Set();

/** Null if the engine has yet to rule on the sheet as it now is, which it is then asked to. @param {Sheet} sheet */
export function givenRuling(sheet) {
  if (sheet.given && same(sheet.given.of, sheet.case)) return sheet.given.ruling;
  const key = JSON.stringify([sheet.id, sheet.case]);
  if (asked.has(key)) return null;
  asked.add(key);
  ask("given", { case: sheet.case }).then((ruling) => {
    const now = storedSheet(sheet.id);
    if (failed(ruling)) return;
    asked.delete(key);
    if (now && same(now.case, sheet.case)) saveSheet(Object.assign(now, { given: { of: now.case, ruling } }));
    if (["interview", "tables", "check"].includes(showing())) redrawUnlessTyping();
  });
  return null;
}

/**
 * Null if equity has not been judged, or must not be shown. There is no `ruling` if the weights no longer go with the
 * answers, or the engine has none to give.
 * @param {Call} call @param {() => Stop | Promise<Stop>} stopOf
 */
function judged(call, stopOf) {
  const sheet = sheetOf(call);
  if (!sheet || !isJudged(sheet.case) || yetToPlay(call, sheet)) return null;
  const stop = stopOf();
  if (stop instanceof Promise) return null;
  const untitled = (/** @type {Keys} */ keys) => ({ ...keys, title: undefined, table: undefined });
  const answered = "ruling" in stop && same(untitled(caseOf(call, stop)), untitled(sheet.told ?? {}));
  const changed = answered ? changedSince(sheet) : "facts";
  const ruling = changed === "facts" ? null : givenRuling(sheet);
  return { sheet, changed, ruling: ruling?.provisional ? null : ruling };
}

/** @param {Call} call @param {"" | ".primary"} look @param {string} label */
function checkButton(call, look, label) {
  return button(look, label, () => {
    if (yetToPlay(call)) startWaiting();
    openCheck(call);
  });
}

/** @param {Ruled} stop */
const needsALook = ({ ruling }) => ruling.provisional || Boolean(ruling.warning);

judgedSlot.push((call, stop) => {
  const { sheet, ruling } = judged(call, () => stop) ?? {};
  return sheet && ruling ? { ruling: { ...ruling, warning: "", results: [] }, keys: sheet.case } : null;
});

rulingSlots.underDecision.push((call, stop) => {
  if (!mayBeChecked(call, stop)) return null;
  const now = judged(call, () => stop);
  if (!now) return needsALook(stop) && checkButton(call, ".primary", words("tapping.check"));
  const doubt = now.changed ?? (now.ruling ? null : "unknown");
  return doubt && make("div.warning.stack", null,
    make("p", null, words("tapping.since", { doubt })),
    checkButton(call, "", words("tapping.check-again")));
});

rulingSlots.underWords.push((call, stop) => {
  if (!mayBeChecked(call, stop)) return null;
  const now = judged(call, () => stop);
  if (!now) return !needsALook(stop) && checkButton(call, "", words("tapping.check"));
  return now.ruling && [
    make("h2", null, words("tapping.to-enter")),
    make("div.card", null,
      scoreRows(now.ruling),
      now.ruling.rows.length > 0 && make("p.trail.score-entry", null, now.ruling.entry),
      checkButton(call, "", words("tapping.back-to-story"))),
  ];
});

/** @param {GivenRuling} ruling */
export function scoreRows({ rows, entry }) {
  if (!rows.length) return entry && make("p.score-rows", null, entry);
  return make("table.score-rows", null, rows.map((cells) => make("tr", null, cells.map((cell) => make("td", null, cell)))));
}

tableSlots.verdict.push((call) => {
  const now = judged(call, () => (call.id === visit.call.id ? visit.end : follow(call)));
  if (!now) return null;
  if (!now.ruling) return words("tapping.listed-stale", { decision: call.decision });
  return words("tapping.listed", { entry: now.ruling.entry ?? now.ruling.decision, adjusted: now.ruling.adjusted, changed: now.changed });
});
