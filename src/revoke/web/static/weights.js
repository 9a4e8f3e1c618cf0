// A revoke's `equity` as rows, each a result and its percentage.

export const JUDGEMENTS = ["equity", "non_offenders_equity", "what_if"];

export function rowsOf(place) {
  const equity = place.get();
  if (equity === undefined) return [];
  return Array.isArray(equity) ? structuredClone(equity) : [{ tricks: equity, percent: 100 }];
}

export function setRows(place, rows) {
  if (rows.length !== 1) place.set(rows.length ? rows : undefined);
  else place.set(rows[0].line ? [{ ...rows[0], percent: 100 }] : rows[0].tricks);
}

export const adopt = (place, result) => setRows(place, [result]);

// A second result starts level with the first; a later one takes what is left.
export function addWeight(place, result) {
  const rows = rowsOf(place);
  if (rows.length === 1) rows[0].percent = 50;
  const given = rows.reduce((sum, row) => sum + (Number(row.percent) || 0), 0);
  setRows(place, [...rows, { ...result, percent: Math.max(0, 100 - given) }]);
}

// With two results, typing one percentage settles the other.
export function setPercent(place, index, percent) {
  const rows = rowsOf(place);
  rows[index].percent = percent;
  if (rows.length === 2 && percent >= 0 && percent <= 100) rows[1 - index].percent = 100 - percent;
  setRows(place, rows);
}
