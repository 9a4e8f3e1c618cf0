// The optional score. Every figure is looked up in the table that the Python engine made.

let scoreTable;

function boardNumber(fields) {
  const typed = (fields.board || "").trim();
  return (/^\d{1,5}$/.test(typed) && Number(typed)) || null;
}

function contractOf(fields) {
  return fields.level && fields.strain ? fields.level + fields.strain + (fields.doubled || "") : null;
}

// What the answers rule out, by the name of the field at fault.
function refusals(fields, { results, needs_trumps: needsTrumps }) {
  const fits = [...results.keys()].filter((tricks) => results[tricks] !== null);
  return {
    board: fields.board?.trim() && !boardNumber(fields) && words("pocket.check-board", { board: fields.board }),
    tricks: results[fields.tricks] === null && words("pocket.check-count", { least: fits[0], most: fits[fits.length - 1] }),
    strain: needsTrumps && fields.strain === "NT" && words("pocket.check-trumps"),
  };
}

function scoreLines(fields, ruling) {
  const refused = Object.values(refusals(fields, ruling)).filter(Boolean);
  if (refused.length) return refused.map((text) => el("p.warning", null, text));
  const contract = contractOf(fields);
  if (!contract || !fields.tricks) return [el("span.quiet", null, words("pocket.give-contract"))];
  const table = Number(fields.tricks);
  const ruled = ruling.results[table];
  const board = boardNumber(fields);
  const usual = board && scoreTable.boards[(board - 1) % scoreTable.boards.length];
  const state = fields.vulnerable || usual;
  const vulnerable = state && scoreTable.vulnerable[state];
  const known = vulnerable && (fields.declarer || vulnerable.length % 4 === 0);
  const columns = known ? [Number(vulnerable.includes(fields.declarer || "N"))] : [0, 1];
  const sides = scoreTable.sides[fields.declarer] || [true, false].map((declaring) => words("pocket.unnamed-side", { declaring }));
  const worth = (tricks) => columns.map((column) => {
    const score = scoreTable.scores[contract][column][tricks];
    return words("pocket.worth", { score: Math.abs(score), side: sides[score > 0 ? 0 : 1], vulnerable: known ? null : column === 1 });
  });
  const [first, last] = worth(table);
  return [
    words("pocket.result", { contract, tricks: ruled }),
    worth(ruled).map((text) => el("b", null, text)),
    state && el("small", null, words("pocket.scored-with", { state: setup.vulnerable[state], usual: usual && usual !== state ? setup.vulnerable[usual] : null, board })),
    ruling.provisional && el("small", null, words("pocket.provisional")),
    ruled !== table && el("small", null, words("pocket.at-the-table", { tricks: table, first, last })),
  ];
}

function field(call, name, label, choices, look = "", onchange = () => {}) {
  const options = (choices || []).map((choice) => (Array.isArray(choice) ? choice : [String(choice), String(choice)]));
  const control = choices
    ? el("select", null, options.map(([value, text]) => el("option", { value }, text)))
    : el("input", { autocomplete: "off", maxlength: 20, inputmode: name === "board" && "numeric" });
  control.value = call.fields[name] || "";
  control.addEventListener("input", () => {
    call.fields[name] = control.value;
    record();
    onchange();
  });
  return el(`label${look}`, null, el("span", null, label), control);
}

function scorePanel(call, ruling) {
  const output = el("output", { "aria-live": "polite" });
  const update = async () => {
    await pageRead;
    scoreTable ??= embedded("scores");
    output.replaceChildren(...el("div", null, scoreLines(call.fields, ruling)).childNodes);
  };
  const blank = ["", "–"];
  const pick = (name, label, choices, look) => field(call, name, label, choices && [blank, ...choices], look, update);
  const tricks = words("pocket.tricks", { status: ruling.status });
  update();
  return el("details.card", { open: Boolean(call.fields.level) && "" },
    el("summary", null, words("pocket.work-out-score")),
    el("div.fields", null,
      pick("level", words("pocket.level"), [1, 2, 3, 4, 5, 6, 7]),
      pick("strain", words("pocket.suit"), [["C", "♣ C"], ["D", "♦ D"], ["H", "♥ H"], ["S", "♠ S"], ["NT", "NT"]]),
      pick("doubled", words("pocket.doubled"), ["X", "XX"]),
      pick("declarer", words("pocket.declarer"), setup.seats),
      pick("board", words("pocket.board")),
      pick("vulnerable", words("pocket.vulnerable"), ["None", "NS", "EW", "All"]),
      pick("tricks", tricks, [...Array(14).keys()], ".whole")),
    output);
}

// What the director typed, as a case file's keys. What the page refused is left out, so that the file rules as it does.
function typedKeys({ fields }, ruling) {
  const refused = refusals(fields, ruling);
  const keys = {
    title: fields.table && words("pocket.case-title", { table: fields.table }),
    board: boardNumber(fields),
    contract: !refused.strain && contractOf(fields),
    declarer: fields.declarer,
    vulnerable: fields.vulnerable,
  };
  const given = Object.entries(keys).filter(([, value]) => value);
  if (fields.tricks && ruling.results.length > 0 && !refused.tricks) given.push([ruling.entered_as, Number(fields.tricks)]);
  return Object.fromEntries(given);
}
