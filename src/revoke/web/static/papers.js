// What leaves the page: the printed report and the case file.

import { desk, work } from "./desk.js";
import { byId, make } from "./dom.js";
import { notify } from "./notices.js";
import { ask, failed } from "./server.js";

function fileName() {
  const { title, board } = desk.sheet.case;
  const words = String(title ?? (board ? `board ${board}` : "")).toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return words?.join("-").slice(0, 60) ?? "revoke";
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

byId("download").addEventListener("click", async () => {
  const name = `${fileName()}.toml`;
  const answer = await ask("file", work(), "Writing the case");
  if (failed(answer)) notify("case", `Could not download the case: ${answer.message}`);
  else download(name, answer.text);
});

byId("print").addEventListener("click", async () => {
  const name = `${fileName()}.html`;
  // A browser allows a new window only during the tap itself.
  const paper = open();
  paper?.document.body.append("Writing the report…");
  const answer = await ask("report", work(), "Writing the report");
  if (failed(answer)) {
    paper?.close();
    notify("case", `Could not write the report: ${answer.message}`);
  } else if (!paper) {
    download(name, answer.text);
  } else if (!paper.closed) {
    paper.document.open();
    paper.document.write(answer.text);
    paper.document.close();
    paper.setTimeout(() => paper.print());
  }
});
