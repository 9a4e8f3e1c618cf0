// The probable result, which is worked out only when the director asks for it.

import { control } from "./controls.js";
import { byId, fill, make, withSigns } from "./dom.js";
import { inCase, inRevoke, revokes } from "./places.js";
import { edit, onDraw, state, wantProbable } from "./state.js";
import { setRows } from "./weights.js";
import { words } from "./words.js";

function adopting({ revoke, weights, adopted }) {
  const place = inRevoke(() => revokes().find(({ key }) => key === revoke), "equity");
  const button = (id, label, change) =>
    make("button", { id, onclick: () => state.tableIsCurrent && edit(change) }, label);
  return make(
    "div",
    { class: "actions" },
    !adopted && button("adopt-probable", words("analysis.adopt-probable"), () => place.set("probable")),
    weights && button("copy-probable", words("analysis.copy-probable"), () => setRows(place, structuredClone(weights))),
  );
}

function answer(ruling) {
  const { probable } = ruling ?? {};
  if (!probable) {
    if (!state.probable) {
      return make("button", { id: "work-out-probable", onclick: wantProbable }, words("analysis.work-out-probable"));
    }
    return make("p", { class: "quiet" }, words("analysis.probable-awaited", { ruled: state.rulingIsCurrent }));
  }
  if (!probable.html) return make("p", {}, probable.why_none);
  const section = make("div");
  // The server has escaped every piece of text in this.
  section.innerHTML = probable.html;
  const advice = make("p", { class: "advice" }, withSigns(probable.advice));
  return make("div", { class: "ruling" }, advice, probable.may_adopt && adopting(probable), section);
}

onDraw(() => {
  const { ruling, rulingIsCurrent, sheet } = state;
  byId("probable").hidden = !sheet.case.deal || !revokes().length;
  fill(byId("standard"), sheet.id, () => control("standard", inCase("standard")));
  const shape = [ruling?.probable, state.probable, !ruling?.probable && rulingIsCurrent];
  fill(byId("probable-body"), shape, () => answer(ruling));
  byId("probable-body").setAttribute("aria-busy", !rulingIsCurrent);
});
