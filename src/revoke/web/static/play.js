// Tapping the cards in and stepping through them: as they were played, or in another line from a revoke.

import { control } from "./controls.js";
import { desk, edit, look, onDraw } from "./desk.js";
import { diagram, spoken, tray } from "./diagram.js";
import { byId, fill, make, SEATS, write } from "./dom.js";
import { notify } from "./notices.js";
import { go, goButton, hiddenHands } from "./panes.js";
import { entryOf, inCase, inRevoke, put, removeFrom, revokes } from "./places.js";
import { addWeight, adopt, JUDGEMENTS } from "./weights.js";

const WANTED = {
  deal: "There are no cards yet.",
  contract: "Give the contract, so that trumps are known.",
  declarer: "Say who was declarer.",
  leader: "Say who is on lead in this ending.",
};

const play = () => desk.table?.play;
const trying = () => Boolean(play()?.outcome);
const last = () => play().turns.length;
const step = () => Math.max(play().start, Math.min(desk.sheet.step ?? last(), last()));
const ofLine = (key) => inRevoke(() => revokes().find(({ turn }) => turn === play().start), key);
const stepTo = (wanted) => look({ step: wanted >= last() ? null : Math.max(wanted, play().start) });

function tap(card) {
  if (!desk.tableIsCurrent || (trying() && !play().steps[step()].legal.includes(card.card))) return;
  if (play().turns[step()]?.card === card.card) stepTo(step() + 1);
  else replaceFrom(step(), trying() ? card.card : card.token);
}

function replaceFrom(from, ...more) {
  const tokens = [...play().turns.slice(0, from).map((turn) => turn.token), ...more];
  const cards = tokens.filter(Boolean).join(" ") || undefined;
  const dropped = last() - from;
  edit((_, sheet) => {
    sheet.step = null;
    if (trying()) return ofLine("what_if").set(cards);
    forgetRevokes(from);
    setPlay(cards, dropped > 0);
  });
}

// An entry that only judges a revoke goes with its card. Left behind, it would tell of a revoke by itself.
function forgetRevokes(from) {
  const gone = revokes().filter(({ turn }) => turn !== null && turn >= from && turn < last());
  for (const entry of gone.map(entryOf).filter(Boolean)) {
    const { player, trick, ...facts } = entry;
    const said = Object.keys(facts);
    if (!SEATS[player] || !Number.isInteger(trick) || said.some((key) => !JUDGEMENTS.includes(key))) continue;
    removeFrom("revoke", entry);
    if (said.length) notify("judgement", `Your judgement of the revoke at trick ${trick} went with its card. Undo brings both back.`);
  }
}

function setPlay(cards, changesRecord) {
  const { sheet } = desk;
  put(sheet.case, "play", cards);
  if (!changesRecord || !sheet.recorded) return;
  if ("tricks" in sheet.case) {
    notify("case", "The play now differs from the record, so its result is dropped. Play on, or give the tricks under Facts.");
  }
  delete sheet.case.tricks;
  delete sheet.case.claim;
  Object.assign(sheet, { recorded: false, notes: [] });
}

function whyNoTable() {
  if (desk.sheet.case.deal && !desk.handsShown) return hiddenHands();
  const { wants, fault } = desk.table ?? {};
  if (!wants && !fault) return make("p", { class: "quiet" }, "Laying out the cards…");
  const mend = !fault?.startsWith("play") && goButton("board", "Go to the board");
  return [make("p", { class: fault && "fault" }, fault ?? WANTED[wants]), mend];
}

function turnWords() {
  const now = play().steps[step()];
  const before = play().turns[step() - 1];
  const justPlayed = before && `${SEATS[before.seat]} played the ${spoken(before)}${before.revoke ? ", a revoke" : ""}. `;
  return [
    make("span", { class: "unseen" }, justPlayed, now.winner && `${SEATS[now.winner]} won. `),
    now.seat && make("small", {}, `Trick ${now.trick} `),
    make("b", {}, now.seat ? `${SEATS[now.seat]} ${now.leads ? "leads" : "plays"}` : "Play is over"),
  ];
}

function trayKey() {
  if (step() < last()) return "The underlined card came next. Tapping another replaces the play from here.";
  if (!byId("tray").querySelector(".revokes")) return "";
  return trying() ? "Only legal cards count in this line." : "A dashed card would be a revoke. Tap it if it was played.";
}

function markedRevokes() {
  const mark = (turn, place) => {
    const words = `Revoke: ${SEATS[turn.seat]}, trick ${turn.trick}`;
    return turn.revoke && make("button", { class: "flag", onclick: () => go("play", { step: place + 1 }) }, words);
  };
  return !trying() && play().turns.map(mark);
}

function drawTable() {
  const position = [play(), step()];
  const byKeyboard = byId("tray").querySelector(":focus-visible");
  fill(byId("diagram"), position, () => diagram(play(), step(), tap));
  fill(byId("tray"), position, () => tray(play(), step(), !trying(), tap));
  if (byKeyboard && !byKeyboard.isConnected) byId("tray").querySelector(".card:not(.revokes)")?.focus();
  fill(byId("turn"), position, turnWords);
  fill(byId("marked"), play(), markedRevokes);
  write(byId("tray-key"), trayKey());
  byId("tray").setAttribute("aria-busy", !desk.tableIsCurrent);
  // Not `disabled`, which would drop the keyboard's focus at either end.
  for (const id of ["to-start", "step-back"]) byId(id).setAttribute("aria-disabled", step() === play().start);
  for (const id of ["step-on", "to-end"]) byId(id).setAttribute("aria-disabled", step() === last());
  for (const id of ["take-back", "adopt-line", "weigh-line"]) byId(id).disabled = last() === play().start;
  byId("trying").hidden = !trying();
  if (trying()) {
    write(byId("outcome"), play().outcome);
    byId("weigh-line").hidden = ofLine("equity").get() === undefined;
  }
}

const typedPlay = { ...inCase("play"), set: (cards) => setPlay(cards, true) };
const typedBox = byId("typed-play").appendChild(make("div"));

onDraw(() => {
  const { wants, fault } = desk.table ?? {};
  byId("table").hidden = !play();
  byId("no-table").hidden = Boolean(play());
  fill(byId("no-table"), [Boolean(desk.sheet.case.deal), desk.handsShown, wants, fault], whyNoTable);
  if (play()) drawTable();
  else for (const id of ["diagram", "tray", "turn"]) fill(byId(id), null, () => []);

  const typeable = desk.handsShown && !trying();
  byId("typed-play").hidden = !typeable;
  byId("typed-play").open ||= Boolean(fault?.startsWith("play"));
  fill(typedBox, typeable, () => typeable && control("play", typedPlay, { rows: 4 }));
});

function leaveLine(use) {
  if (use && !desk.tableIsCurrent) return;
  if (use) edit(() => use(ofLine("equity"), { line: ofLine("what_if").get() }));
  go("equity", { line: null, step: null });
}

const ACTIONS = {
  "to-start": () => stepTo(0),
  "step-back": () => stepTo(step() - 1),
  "step-on": () => stepTo(step() + 1),
  "to-end": () => stepTo(last()),
  "take-back": () => desk.tableIsCurrent && replaceFrom(last() - 1),
  "adopt-line": () => leaveLine(adopt),
  "weigh-line": () => leaveLine(addWeight),
  "leave-line": () => leaveLine(),
};
for (const [id, action] of Object.entries(ACTIONS)) byId(id).addEventListener("click", action);

byId("play").addEventListener("keydown", (event) => {
  const action = ACTIONS[{ ArrowLeft: "step-back", ArrowRight: "step-on" }[event.key]];
  if (action && play() && !event.altKey && !event.target.matches("textarea")) action();
});
