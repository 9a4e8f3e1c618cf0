// Asking the server. The answer is always an object; a failure has `status: "error"` and the `message`,
// `code` and `path` of every error.

import { settings } from "./dom.js";
import { whileWaiting } from "./notices.js";
import { words } from "./words.js";

export const failed = (answer) => answer.status === "error";
export const unreachable = (answer) => answer.code === "unreachable";
// Whether it is an error in that key of the case, or in one under it: `play.7` is in `play`.
export const isAbout = (answer, key) => Boolean(answer?.path) && `${answer.path}.`.startsWith(`${key}.`);

const failure = (code, message) => ({ status: "error", message, code, path: null });

export async function ask(route, content, doing) {
  const body = content instanceof Blob ? content : new Blob([JSON.stringify(content)]);
  if (body.size > settings.limit) return failure("over-limit", settings.tooLarge);
  try {
    const answer = fetch(`/page/${route}`, { method: "POST", body }).then((response) => response.json());
    return await whileWaiting(doing, answer);
  } catch {
    return failure("unreachable", words("analysis.no-answer"));
  }
}
