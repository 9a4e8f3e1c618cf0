// Form controls that stay in step with their place in the case.

import { make, settings } from "./dom.js";
import { isAbout } from "./server.js";
import { edit, state } from "./state.js";
import { words } from "./words.js";

const updates = new WeakMap();

export function live(element, update) {
  element.classList.add("live");
  updates.set(element, update);
  return element;
}

export function updateControls() {
  for (const element of document.querySelectorAll(".live")) updates.get(element)();
}

// `kind` names a control in the server's settings, and `changes` alters it.
export function control(kind, place, changes = {}) {
  const spec = { id: `for-${kind}`, choices: [], ...settings.controls[kind], ...changes };
  const input = spec.choices.length ? menu(spec, place) : textBox(spec, place);
  const fault = faultOf(place, input);
  return make("div", { class: "control" }, make("label", { for: spec.id }, spec.label), input, fault);
}

// The server's complaint, beside the control that it is about.
export function faultOf(place, input) {
  const fault = make("p", { class: "fault", id: input && `${input.id}-fault`, hidden: true });
  input?.setAttribute("aria-describedby", fault.id);
  return live(fault, () => {
    fault.textContent = isAbout(state.ruling, place.name()) ? state.ruling.cause : "";
    fault.hidden = !fault.textContent;
    input?.setAttribute("aria-invalid", !fault.hidden);
  });
}

function menu(spec, place) {
  const option = (value, label) => make("option", { value: JSON.stringify(value) ?? "" }, label);
  const select = make(
    "select",
    { id: spec.id, onchange: () => edit(() => place.set(select.value ? JSON.parse(select.value) : undefined)) },
    !spec.required && option(undefined, spec.hint || words("analysis.not-given")),
    spec.choices.map(([value, label]) => option(value, label)),
  );
  return live(select, () => {
    const value = place.get();
    const wanted = JSON.stringify(value) ?? "";
    // A case file may say something that the menu does not offer, such as "1+".
    if (value !== undefined && ![...select.options].some((one) => one.value === wanted)) {
      const atLeast = String(value).endsWith("+") && words("analysis.or-more", { number: parseInt(value, 10) });
      select.append(option(value, atLeast || String(value)));
    }
    if (select.value !== wanted) select.value = wanted;
  });
}

export function typedValue(text, numeric) {
  if (!text.trim()) return undefined;
  return numeric && /^\d{1,9}$/.test(text.trim()) ? Number(text) : text;
}

export function textBox(spec, place) {
  const box = make(spec.rows ? "textarea" : "input", {
    id: spec.id,
    rows: spec.rows,
    placeholder: spec.hint,
    inputmode: spec.numeric && "numeric",
    autocomplete: "off",
    autocapitalize: spec.prose ? "sentences" : "characters",
    spellcheck: "false",
    oninput: () => edit(() => place.set(typedValue(box.value, spec.numeric)), spec.id),
  });
  return live(box, () => {
    const text = [place.get() ?? ""].flat().join(" ");
    const beingTyped = document.hasFocus() && box === document.activeElement && box.value.trim();
    if (!beingTyped && box.value !== text) box.value = text;
  });
}
