// Messages that are not part of the ruling, and progress.

import { byId, make } from "./dom.js";
import { words } from "./words.js";

const PATIENCE = 600;
const notices = new Map();
const jobs = new Set();

// A new message replaces the last on the same topic.
export function notify(topic, text, action) {
  dismiss(topic);
  const close = make("button", { onclick: () => dismiss(topic) }, words("analysis.close"));
  const act = action && make("button", { onclick: action.run }, action.label);
  notices.set(topic, make("div", { class: "warning" }, make("p", {}, text), act || close));
  byId("notices").append(notices.get(topic));
}

export function dismiss(...topics) {
  for (const topic of topics) notices.get(topic)?.remove();
}

export async function whileWaiting(doing, work) {
  const job = { doing, started: Date.now() };
  const ticker = setInterval(showProgress, 200);
  jobs.add(job);
  try {
    return await work;
  } finally {
    clearInterval(ticker);
    jobs.delete(job);
    showProgress();
  }
}

function showProgress() {
  const slow = [...jobs].find((job) => Date.now() - job.started >= PATIENCE);
  const text = slow ? words("analysis.still-doing", { doing: slow.doing }) : "";
  if (byId("progress").textContent !== text) byId("progress").textContent = text;
}
