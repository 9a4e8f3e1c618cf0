// The other tables' results, typed or uploaded.

import { boxById, button, byId, fill, make, withSigns, write } from "../core/dom.js";
import { ask, failed, isAbout } from "../core/engine.js";
import { notify } from "../core/notices.js";
import { redraw } from "../core/screens.js";
import { words } from "../core/words.js";
import { control } from "./controls.js";
import { same } from "./editing.js";
import { inCase } from "./places.js";
import { edit, onDraw, state } from "./state.js";

// A case may not hold a way of scoring with no scores, so until there are some the choice waits here.
let waitingScoring = "matchpoints";
let waitingOn = "";
// The case keeps only the scores, so what was left out of the file is shown from here.
/** @type {{ about: unknown, file: File, answer: Routes["traveller"] } | null} */
let lastRead = null;
const about = () => [state.sheet.id, state.sheet.case.board, state.hidden];

/** @type {Place} */
const scoring = {
  name: () => "field.scoring",
  get: () => (state.sheet.case.field ? state.sheet.case.field.scoring : waitingScoring),
  set(value) {
    waitingScoring = value;
    waitingOn = state.sheet.id;
    if (state.sheet.case.field) state.sheet.case.field.scoring = value;
  },
};
/** @type {Place} */
const scores = {
  ...inCase("field.scores_ns"),
  set(text) {
    waitingScoring = scoring.get() ?? waitingScoring;
    inCase("field").set(text && { scoring: waitingScoring, scores_ns: text });
  },
};

/** @param {File} file @param {Record<string, string>} own which line is this table's */
async function read(file, own) {
  const asked = about();
  const { board = "", vulnerable = "" } = state.sheet.case;
  const scored = (/** @type {string} */ how) =>
    ask("traveller", file, { query: { board, vulnerable, ...own, scoring: how }, doing: words("analysis.reading-traveller") });
  // The director's own choice comes first, then the file's, then what the menu shows.
  let answer = await scored(waitingOn === state.sheet.id ? waitingScoring : "");
  if (isAbout(answer, "scoring")) answer = await scored(scoring.get() ?? waitingScoring);
  if (!same(asked, about())) return;
  if (failed(answer)) return notify("case", words("analysis.could-not-use", { name: file.name, cause: answer.message }));
  lastRead = { about: asked, file, answer };
  if ("field" in answer) edit((keys) => (keys.field = structuredClone(answer.field)));
  else redraw();
}

// Left in, this table would be compared with itself.
/** @param {File} file @param {TravellerLines} traveller */
function whichLine(file, { lines, more }) {
  const choice = (/** @type {Child} */ label, /** @type {string} */ own) => button("", label, () => read(file, { own }));
  return make("div.stack", { role: "group", "aria-labelledby": "which-line" },
    make("h3", { id: "which-line" }, words("analysis.which-line")),
    lines.map(({ place, text }) => choice(withSigns(text), String(place))),
    more > 0 && make("p.quiet", null, words("analysis.more-lines", { more })),
    choice(words("analysis.no-line"), "none"));
}

byId("traveller-form").addEventListener("submit", (event) => {
  event.preventDefault();
  const file = boxById("traveller-file").files?.[0];
  if (file) read(file, { ns_pair: boxById("ns-pair").value });
});

onDraw(() => {
  const { hidden, sheet } = state;
  const { file, answer } = (same(lastRead?.about, about()) && lastRead) || {};
  const asking = answer && "lines" in answer && answer;
  fill(byId("field"), hidden, () => !hidden && [control("field.scores_ns", scores, { rows: 2 }), control("field.scoring", scoring, { required: true })]);
  fill(byId("traveller-lines"), [asking, file?.name, file?.lastModified], () => asking && file && whichLine(file, asking));
  byId("field-file").hidden = !sheet.case.field?.text;
  write(byId("traveller-read"), answer && "field" in answer && same(answer.field, sheet.case.field) ? answer.notes.join(" ") : "");
});
