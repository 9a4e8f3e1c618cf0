// Asking the server. The answer is always an object; a failure has `status: "error"` and a `message`.

import { settings } from "./dom.js";
import { whileWaiting } from "./notices.js";

export const failed = (answer) => answer.status === "error";

export async function ask(route, content, doing) {
  const body = content instanceof Blob ? content : new Blob([JSON.stringify(content)]);
  if (body.size > settings.limit) return { status: "error", message: `it is ${settings.tooLarge}`, tooLarge: true };
  try {
    const answer = fetch(`/page/${route}`, { method: "POST", body }).then((response) => response.json());
    return await whileWaiting(doing, answer);
  } catch {
    const message = "the server did not answer. Is revoke serve still running?";
    return { status: "error", message, unreachable: true };
  }
}
