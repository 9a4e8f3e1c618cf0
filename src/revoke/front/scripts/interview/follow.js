// Where a call's answers lead.

import { setup } from "../core/setup.js";
import { words } from "../core/words.js";
import { isAtHand, isCovered, loadGraph, walk } from "./graph.js";

/** @param {string} title @param {string} why @returns {Blocked} */
const blocked = (title, why) => ({ path: [], title, why });

export const loading = () => blocked(words("pocket.loading"), words("pocket.loading-why"));

/** At once where the graph is at hand. @param {Call} call @returns {Stop | Promise<Stop>} */
export function follow(call, most = Infinity) {
  if (isAtHand(call)) return walk(call, most);
  if (!isCovered(call)) return blocked(words("pocket.beyond"), words("pocket.beyond-why"));
  return loadGraph(call).then(
    () => follow(call, most),
    () => blocked(words("pocket.not-loaded"), words("pocket.not-loaded-why", { form: setup.form })),
  );
}
