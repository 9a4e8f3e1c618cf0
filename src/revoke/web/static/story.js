// The play as the players tell it, with how each trick was read.

import { control } from "./controls.js";
import { byId, fill, make, withSigns } from "./dom.js";
import { inCase } from "./places.js";
import { onDraw, state } from "./state.js";
import { words } from "./words.js";

const entry = ({ label, text }) => make("div", {}, make("dt", {}, label), make("dd", {}, withSigns(text)));

function reading(account) {
  if (!account?.read_as.length) return [];
  return [
    make("h3", {}, words("analysis.read-as")),
    make("dl", {}, account.read_as.map(entry)),
    account.question && make("p", {}, withSigns(words("analysis.ask-the-players", { question: account.question }))),
  ];
}

byId("story-box").append(control("story", inCase("story"), { rows: 4, prose: true }));

onDraw(() => {
  const { ruling, rulingIsCurrent, sheet } = state;
  byId("story").hidden = !sheet.case.deal || Boolean(state.table?.play?.outcome);
  // An account comes only from a case file, and cannot go with a story.
  byId("story-box").hidden = "account" in sheet.case && !("story" in sheet.case);
  byId("story-read").setAttribute("aria-busy", !rulingIsCurrent);
  fill(byId("story-read"), ruling?.account ?? null, () => reading(ruling?.account));
});
