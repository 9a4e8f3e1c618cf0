// Tonight's boards.

import { heading } from "../core/dom.js";
import { addScreen, foot } from "../core/screens.js";
import { words } from "../core/words.js";
import { unplayedPanel } from "./unplayed.js";

addScreen("boards", { draw: () => [heading(words("frame.boards")), unplayedPanel(), foot()] });
