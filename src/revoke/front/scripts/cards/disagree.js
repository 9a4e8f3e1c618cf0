// The way from the interview to a dispute. Once a call's case has one, or an adjustment, the interview's ruling is not the ruling.

import { button } from "../core/dom.js";
import { words } from "../core/words.js";
import { unsureSlot } from "../interview/questions.js";
import { judgedSlot, rulingSlots } from "../interview/ruling.js";
import { tableSlots } from "../interview/tables.js";
import { record, visit } from "../interview/visit.js";
import { isDisputed, startDispute } from "./dispute.js";
import { editSheet } from "./editing.js";
import { carryOn, sheetOf } from "./from-call.js";
import { openSheet } from "./state.js";

/** @param {Call} call @param {Asking | Ruled} stop */
function disagree(call, stop) {
  record(); // so that a call with no answers yet is kept with its case
  const sheet = carryOn(call, stop);
  const asked = "choices" in stop ? stop.choices.flatMap((choice) => Object.keys(choice.keys)) : [];
  editSheet(sheet, (keys) => {
    startDispute(keys);
    sheet.disputedFact = asked.find((key) => key.startsWith("revoke."))?.split(".").pop();
  });
  openSheet(sheet, "facts");
}

/** @param {Call} call */
function overtaken(call) {
  const keys = sheetOf(call)?.case;
  const by = keys && (isDisputed(keys) ? "dispute" : keys.adjustment && "adjustment");
  return keys && by ? { by, keys, decision: words("dispute-form.see-the-case", { by }) } : null;
}

/** @param {Call} call @param {Asking | Ruled} stop */
const disagreeButton = (call, stop) => button("", words("dispute-form.disagree"), () => disagree(call, stop), words("dispute-form.hear-both"));

unsureSlot.push((stop) => disagreeButton(visit.call, stop));
rulingSlots.underWords.push((call, stop) => !overtaken(call) && disagreeButton(call, stop));
rulingSlots.underDecision.unshift((call, stop) => {
  const by = overtaken(call)?.by;
  return by && button(".primary", words("dispute-form.open-the-case"), () => openSheet(carryOn(call, stop), "ruling"));
});
judgedSlot.unshift((call) => {
  const { decision, keys } = overtaken(call) ?? {};
  return keys ? { ruling: { decision, warning: "", say: [], later: [], results: [], steps: [], judgement: [] }, keys } : null;
});
tableSlots.verdict.unshift((call) => overtaken(call)?.decision ?? null);
