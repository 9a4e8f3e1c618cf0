// Where each fact lives in the case. A place can get it, set it, and name it as the engine's errors do.

import { put } from "./editing.js";
import { state } from "./state.js";

/** @param {string} path @returns {Place} */
export function inCase(path) {
  const [outer, inner] = path.split(".");
  return {
    name: () => path,
    get: () => (inner ? state.sheet.case[outer]?.[inner] : state.sheet.case[outer]),
    set: (value) => (inner ? put((state.sheet.case[outer] ??= {}), inner, value) : put(state.sheet.case, outer, value)),
  };
}

/** @param {number} index @param {string} key @returns {Place} */
export function inPenaltyCard(index, key) {
  return {
    name: () => `penalty_card.${index + 1}.${key}`,
    get: () => state.sheet.case.penalty_card?.[index]?.[key],
    set: (value) => put(state.sheet.case.penalty_card[index], key, value),
  };
}

export const revokes = () => state.table?.revokes ?? [];

// A revoke that only the cards show has no entry until something is said about it.
/** @param {ListedRevoke} revoke @returns {Keys | undefined} */
export function entryOf(revoke) {
  /** @type {Keys[]} */
  const entries = state.sheet.case.revoke ?? [];
  if (revoke.entry !== null) return entries[revoke.entry];
  return entries.find(({ player, trick }) => player === revoke.seed.player && trick === revoke.seed.trick);
}

// `find` is asked each time, since the engine's list of revokes changes under a form that stays.
/** @param {() => ListedRevoke | undefined} find @param {string} key @returns {Place} */
export function inRevoke(find, key) {
  return {
    name: () => `${find()?.key}.${key}`,
    get() {
      const revoke = find();
      return revoke && (entryOf(revoke) ?? revoke.seed)[key];
    },
    set(value) {
      const revoke = find();
      let entry = revoke && entryOf(revoke);
      if (!entry) (state.sheet.case.revoke ??= []).push((entry = { ...revoke?.seed }));
      put(entry, key, value);
    },
  };
}

/** @param {string} list @param {unknown} item */
export function removeFrom(list, item) {
  const left = /** @type {Keys[]} */ (state.sheet.case[list] ?? []).filter((other) => other !== item);
  put(state.sheet.case, list, left.length ? left : undefined);
}
