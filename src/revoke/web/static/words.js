// The catalogue's `analysis` section.

import { settings } from "./dom.js";
import { fillIn } from "./fill.js";

export const words = (id, values) => fillIn(settings.sentences, id, values);
