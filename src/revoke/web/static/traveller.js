// The other tables' results, typed or uploaded.

import { control } from "./controls.js";
import { byId, write } from "./dom.js";
import { dismiss, notify } from "./notices.js";
import { inCase } from "./places.js";
import { ask, failed, isAbout } from "./server.js";
import { edit, onDraw, state } from "./state.js";
import { words } from "./words.js";

// A case may not hold a way of scoring with no scores, so until there are some the choice waits here.
let waitingScoring = "matchpoints";
let waitingOn = null;
let lastRead = null; // the case keeps only the scores, so what was left out of the file is shown here

const scoring = {
  name: () => "field.scoring",
  get: () => (state.sheet.case.field ? state.sheet.case.field.scoring : waitingScoring),
  set(value) {
    waitingScoring = value;
    waitingOn = state.sheet.id;
    if (state.sheet.case.field) state.sheet.case.field.scoring = value;
  },
};
const scores = {
  ...inCase("field.scores_ns"),
  set(text) {
    waitingScoring = scoring.get() ?? waitingScoring;
    inCase("field").set(text && { scoring: waitingScoring, scores_ns: text });
  },
};

byId("field").append(control("field.scores_ns", scores, { rows: 2 }), control("field.scoring", scoring, { required: true }));

byId("traveller-form").addEventListener("submit", async (event) => {
  event.preventDefault();
  const [file] = byId("traveller-file").files;
  const { sheet } = state;
  const read = (how) => {
    const { board = "", vulnerable = "" } = sheet.case;
    const choice = new URLSearchParams({ board, vulnerable, ns_pair: byId("ns-pair").value, scoring: how });
    return ask(`traveller?${choice}`, file, words("analysis.reading-traveller"));
  };
  // The director's own choice comes first, then the file's, then what the menu shows.
  let answer = await read(waitingOn === sheet.id ? waitingScoring : "");
  if (isAbout(answer, "scoring")) answer = await read(scoring.get() ?? waitingScoring);
  if (state.sheet?.id !== sheet.id) return;
  if (failed(answer)) return notify("case", words("analysis.could-not-use", { name: file.name, cause: answer.message }));
  dismiss("case");
  lastRead = answer;
  edit((keys) => (keys.field = answer.field));
});

onDraw(() => {
  byId("field-file").hidden = !state.sheet.case.field?.text;
  const stillUsed = lastRead && lastRead.field === state.sheet.case.field;
  write(byId("traveller-read"), stillUsed ? lastRead.notes.join(" ") : "");
});
