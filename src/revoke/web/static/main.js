// The analysis page. It edits a case's keys; the server plays the cards and makes the ruling.

import "./board.js";
import "./equity.js";
import "./facts.js";
import "./play.js";
import "./print-and-download.js";
import "./probable.js";
import "./ruling.js";
import "./story.js";
import "./traveller.js";
import { drawFrame, start } from "./cases.js";
import { updateControls } from "./controls.js";
import { byId } from "./dom.js";
import { onDraw, state, undo } from "./state.js";

onDraw(drawFrame);
// Last, so that it reaches the controls that the others have just made.
onDraw(updateControls);

byId("undo").addEventListener("click", undo);
addEventListener("keydown", (event) => {
  const pressed = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key === "z";
  if (pressed && !state.choosing && !event.target.matches("input, textarea")) undo();
});
start();
