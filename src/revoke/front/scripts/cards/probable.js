// The probable result, which is worked out only when the director asks for it.

import { byId, fill, make, withSigns } from "../core/dom.js";
import { words } from "../core/words.js";
import { control } from "./controls.js";
import { inCase, inRevoke, revokes } from "./places.js";
import { edit, onDraw, ruling, state, wantProbable } from "./state.js";
import { setRows } from "./weights.js";

/** @param {ProbableAnswer} probable */
function adopting({ revoke, weights, adopted }) {
  const place = inRevoke(() => revokes().find(({ key }) => key === revoke), "equity");
  const judged = !adopted && place.get() !== undefined;
  const button = (/** @type {string} */ id, /** @type {string} */ label, /** @type {() => void} */ change) =>
    make("button", { id, onclick: () => state.tableIsCurrent && edit(change) }, label);
  return make("div.actions", null,
    !adopted && button("adopt-probable", words("analysis.adopt-probable", { judged }), () => place.set("probable")),
    weights && !judged && button("copy-probable", words("analysis.copy-probable"), () => setRows(place, structuredClone(weights))));
}

function body() {
  const probable = ruling()?.probable;
  if (!probable) {
    if (state.probable) return make("p.quiet", null, words("analysis.probable-awaited", { ruled: state.answerIsCurrent }));
    return make("button", { id: "work-out-probable", onclick: wantProbable }, words("analysis.work-out-probable"));
  }
  if (!probable.html) return make("p", null, probable.why_none);
  const section = make("div");
  // The engine has escaped every piece of text in this.
  section.innerHTML = probable.html;
  return make("div.ruling", null, make("p.advice", null, withSigns(probable.advice)), probable.may_adopt && adopting(probable), section);
}

byId("standard").append(control("standard", inCase("standard")));

onDraw(() => {
  const { answerIsCurrent, sheet } = state;
  const probable = ruling()?.probable;
  const judged = revokes().map((revoke) => inRevoke(() => revoke, "equity").get() !== undefined);
  byId("probable").hidden = !sheet.case.deal || !revokes().length;
  fill(byId("probable-body"), [probable, judged, state.probable, !probable && answerIsCurrent], body);
  byId("probable-body").setAttribute("aria-busy", String(!answerIsCurrent));
});
