// The optional score. Every figure is looked up in the table that the Python engine made.

let scoreTable;

function boardNumber(fields) {
  return /^[1-9]\d{0,4}$/.test((fields.board || "").trim()) ? Number(fields.board) : null;
}

function contractOf(fields) {
  return fields.level && fields.strain ? fields.level + fields.strain + (fields.doubled || "") : null;
}

function scoreLines(fields, ruling) {
  const contract = contractOf(fields);
  if (!contract || !fields.tricks) return [el("span.quiet", null, "Give the contract and the tricks.")];
  const table = Number(fields.tricks);
  if (!ruling.tricks.includes(table)) {
    const span = `${ruling.tricks[0]} to ${ruling.tricks[ruling.tricks.length - 1]}`;
    return [el("p.warning", null, `With these answers declarer took ${span} tricks at the table. Check the count or the answers.`)];
  }
  if (ruling.needs_trumps && fields.strain === "NT") {
    return [el("p.warning", null, "In notrump a card that does not follow suit cannot win. Check the contract, or who won the trick.")];
  }
  const board = boardNumber(fields);
  const state = fields.vulnerable || (board && scoreTable.boards[(board - 1) % scoreTable.boards.length]);
  const vulnerable = state && scoreTable.vulnerable[state];
  const known = vulnerable && (fields.declarer || vulnerable.length % 4 === 0);
  const columns = known ? [Number(vulnerable.includes(fields.declarer || "N"))] : [0, 1];
  const sides = scoreTable.sides[fields.declarer] || ["declarer", "the defenders"];
  const worth = (tricks, column) => {
    const score = scoreTable.scores[contract][column][tricks];
    return `${Math.abs(score)} to ${sides[score > 0 ? 0 : 1]}${known ? "" : column ? " if vulnerable" : " if not vulnerable"}`;
  };
  const ruled = table + ruling.shift;
  return [
    `${contract}, ${ruled} ${ruled === 1 ? "trick" : "tricks"}:`,
    columns.map((column) => el("b", null, worth(ruled, column))),
    ruling.shift !== 0 && el("small", null, `At the table: ${table}, ${columns.map((column) => worth(table, column)).join("; ")}.`),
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
    saveCall(call);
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
  const tricks = ruling.status === "correct" ? "Declarer's tricks once put right" : "Declarer's tricks before any transfer";
  update();
  return el("details.card", { open: Boolean(call.fields.level) && "" },
    el("summary", null, "Work out the score"),
    el("div.fields", null,
      pick("level", "Level", [1, 2, 3, 4, 5, 6, 7]),
      pick("strain", "Suit", [["C", "♣ C"], ["D", "♦ D"], ["H", "♥ H"], ["S", "♠ S"], ["NT", "NT"]]),
      pick("doubled", "Doubled", ["X", "XX"]),
      pick("declarer", "Declarer", [["N", "North"], ["E", "East"], ["S", "South"], ["W", "West"]]),
      pick("board", "Board"),
      pick("vulnerable", "Vulnerable", ["None", "NS", "EW", "All"]),
      pick("tricks", tricks, [...Array(14).keys()], ".whole")),
    output);
}

// What the director typed, as a case file's keys.
function typedKeys({ fields }, ruling) {
  const keys = {
    title: fields.table && `Table ${fields.table}`,
    board: boardNumber(fields),
    contract: contractOf(fields),
    declarer: fields.declarer,
    vulnerable: fields.vulnerable,
  };
  const given = Object.entries(keys).filter(([, value]) => value);
  if (fields.tricks && ruling.shift !== null && ruling.status !== "correct") given.push(["tricks", Number(fields.tricks)]);
  return Object.fromEntries(given);
}
