// What leaves the page: the printed report and the case file.

import { byId, download } from "../core/dom.js";
import { ask, failed } from "../core/engine.js";
import { notify } from "../core/notices.js";
import { words } from "../core/words.js";
import { sheetName } from "./sheets.js";
import { state, work } from "./state.js";

const fileName = () => sheetName(state.sheet).toLowerCase().match(/[\p{L}\p{N}]+/gu)?.join("-").slice(0, 60) ?? "revoke";

byId("download").addEventListener("click", async () => {
  const name = `${fileName()}.toml`;
  const answer = await ask("file", work(), { doing: words("analysis.writing-case") });
  if (failed(answer)) notify("case", words("analysis.could-not-download", { cause: answer.message }));
  else download(name, answer.text);
});

byId("print").addEventListener("click", async () => {
  const name = `${fileName()}.html`;
  const doing = words("analysis.writing-report");
  // A browser allows a new window only during the tap itself.
  const popup = open();
  popup?.document.body.append(words("frame.still-doing", { doing }));
  const answer = await ask("report", work(), { doing });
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
