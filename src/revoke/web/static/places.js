// Where each fact lives in the case. A place can get it, set it, and name it as the server's errors do.

import { state } from "./state.js";

export function put(table, key, value) {
  if (value === undefined) delete table[key];
  else table[key] = value;
}

export function inCase(path) {
  const [outer, inner] = path.split(".");
  return {
    name: () => path,
    get: () => (inner ? state.sheet.case[outer]?.[inner] : state.sheet.case[outer]),
    set(value) {
      const { sheet } = state;
      if (inner) put((sheet.case[outer] ??= {}), inner, value);
      else put(sheet.case, outer, value);
      if (outer === "tricks" || outer === "claim") Object.assign(sheet, { recorded: false, notes: [] });
    },
  };
}

export function inPenaltyCard(index, key) {
  return {
    name: () => `penalty_card.${index + 1}.${key}`,
    get: () => state.sheet.case.penalty_card?.[index]?.[key],
    set: (value) => put(state.sheet.case.penalty_card[index], key, value),
  };
}

export const revokes = () => state.table?.revokes ?? [];

// A revoke that only the cards show has no entry until something is said about it.
export function entryOf(revoke) {
  const entries = state.sheet.case.revoke ?? [];
  if (revoke.entry !== null) return entries[revoke.entry];
  return entries.find(({ player, trick }) => player === revoke.seed.player && trick === revoke.seed.trick);
}

// `find` is asked each time, since the server's list of revokes changes under a form that stays.
export function inRevoke(find, key) {
  return {
    name: () => `${find()?.key}.${key}`,
    get: () => find() && (entryOf(find()) ?? find().seed)[key],
    set(value) {
      const revoke = find();
      let entry = revoke && entryOf(revoke);
      if (!entry) (state.sheet.case.revoke ??= []).push((entry = { ...revoke?.seed }));
      put(entry, key, value);
    },
  };
}

export function removeFrom(list, item) {
  const left = (state.sheet.case[list] ?? []).filter((other) => other !== item);
  put(state.sheet.case, list, left.length ? left : undefined);
}
