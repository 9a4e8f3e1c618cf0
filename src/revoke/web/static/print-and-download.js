// What leaves the page: the printed report and the case file.

import { byId, make } from "./dom.js";
import { notify } from "./notices.js";
import { ask, failed } from "./server.js";
import { state, work } from "./state.js";
import { words } from "./words.js";

function fileName() {
  const { title, board } = state.sheet.case;
  const name = String(title ?? (board ? words("analysis.file-name", { board }) : ""));
  const parts = name.toLowerCase().match(/[\p{L}\p{N}]+/gu);
  return parts?.join("-").slice(0, 60) ?? "revoke";
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  make("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

byId("download").addEventListener("click", async () => {
  const name = `${fileName()}.toml`;
  const answer = await ask("file", work(), words("analysis.writing-case"));
  if (failed(answer)) notify("case", words("analysis.could-not-download", { cause: answer.message }));
  else download(name, answer.text);
});

byId("print").addEventListener("click", async () => {
  const name = `${fileName()}.html`;
  const doing = words("analysis.writing-report");
  // A browser allows a new window only during the tap itself.
  const popup = open();
  popup?.document.body.append(words("analysis.still-doing", { doing }));
  const answer = await ask("report", work(), doing);
  if (failed(answer)) {
    popup?.close();
    notify("case", words("analysis.could-not-print", { cause: answer.message }));
  } else if (!popup) {
    download(name, answer.text);
  } else if (!popup.closed) {
    popup.document.open();
    popup.document.write(answer.text);
    popup.document.close();
    popup.setTimeout(() => popup.print());
  }
});
