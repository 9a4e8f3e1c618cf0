// Fills in the catalogue's `analysis` section, as wording/catalogue.py does. Values come already spelt.

import { settings } from "./dom.js";

export function words(id, values = {}) {
  let entry = settings.sentences[id.slice("analysis.".length)];
  while (typeof entry !== "string") {
    const choice = String(values[entry.by] ?? "none");
    entry = Object.hasOwn(entry, choice) ? entry[choice] : entry.other;
  }
  return entry.replace(/\{(\w+)\}/g, (_, name) => {
    const text = String(values[name.toLowerCase()]);
    return name === name.toLowerCase() ? text : text.charAt(0).toUpperCase() + text.slice(1);
  });
}
