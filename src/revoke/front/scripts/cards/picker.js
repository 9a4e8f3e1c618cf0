// Reading a record or a case, and choosing one board of it. No contract or result is listed.

import { heading, make } from "../core/dom.js";
import { ask, failed } from "../core/engine.js";
import { notify } from "../core/notices.js";
import { addScreen, foot, go, goInstead, showing } from "../core/screens.js";
import { words } from "../core/words.js";

/** @type {{ boards: OpenedBoard[], choose: (board: SheetContent) => unknown } | null} */
let picking = null;
let reading = 0;

/**
 * Resolves to whether it could be read.
 * @param {string} name @param {Blob} content @param {(board: SheetContent) => unknown} choose
 */
export async function pickFrom(name, content, choose) {
  const [asked, from] = [(reading += 1), showing()];
  const answer = await ask("open", content, { doing: words("analysis.reading", { name }) });
  if (asked !== reading || from !== showing()) return false;
  if (failed(answer)) {
    const large = answer.code === "over-limit" && !answer.path;
    notify("upload", words("analysis.could-not-open", { name, cause: answer.message, large }));
    return false;
  }
  picking = { boards: answer.boards, choose };
  if (answer.boards.length > 1) go("picker");
  else choose(answer.boards[0]);
  return true;
}

function pickerScreen() {
  if (!picking) return void goInstead("cases");
  const { boards, choose } = picking;
  const row = (/** @type {OpenedBoard} */ board) =>
    make("button", { disabled: Boolean(board.fault), onclick: () => choose(board) }, board.name, board.fault && make("small", null, board.fault));
  return [heading(words("analysis.which-board")), make("div.stack", null, boards.map(row)), foot()];
}

addScreen("picker", { draw: pickerScreen });
