// Which part of the page is on show.

import { byId, make } from "./dom.js";
import { draw, look, onDraw, showHands, state } from "./state.js";
import { words } from "./words.js";

// On a wide screen the ruling is always beside the other panes.
const wide = matchMedia("(min-width: 60rem)");

export function go(pane, more = {}) {
  look(wide.matches && pane === "ruling" ? more : { pane, ...more });
  byId(pane).focus({ preventScroll: true });
  byId(pane).scrollTop = 0;
  scrollTo(0, 0);
}

export const goButton = (pane) => make("button", { class: "primary", "data-go": pane }, words("analysis.go-to", { pane }));

export function hiddenHands() {
  return [
    make("p", {}, words("analysis.hands-hidden")),
    make("button", { class: "primary wide", "data-hands": "show" }, words("analysis.show-hands")),
  ];
}

onDraw(() => {
  const current = wide.matches && state.sheet.pane === "ruling" ? "play" : state.sheet.pane;
  for (const tab of document.querySelectorAll("[data-pane]")) {
    const { pane } = tab.dataset;
    tab.setAttribute("aria-current", pane === current);
    byId(pane).hidden = pane !== current && !(wide.matches && pane === "ruling");
  }
  byId("verdict").hidden = !byId("ruling").hidden;
});

wide.addEventListener("change", draw);
byId("verdict").addEventListener("click", () => go("ruling"));
document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  const { pane, go: link, hands } = button?.dataset ?? {};
  if (pane || link) go(pane ?? link);
  if (hands) {
    button.closest(".pane")?.focus({ preventScroll: true });
    showHands(hands === "show");
  }
});
