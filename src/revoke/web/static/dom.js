// Building the page. Text only ever goes in as text.

export const settings = JSON.parse(document.getElementById("settings").textContent);
export const SEATS = Object.fromEntries(settings.seats);
export const SUITS = Object.fromEntries(settings.suits);

export const byId = (id) => document.getElementById(id);

export function make(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  element.append(...present(children));
  return element;
}

const present = (children) => children.flat(Infinity).filter((child) => child != null && child !== false);

// The selector keeps phones from drawing the sign as an emoji.
export const sign = (suit) => make("span", { class: `suit-${suit}` }, `${SUITS[suit].sign}\ufe0e`);

export function withSigns(text) {
  const suitOf = (part) => Object.keys(SUITS).find((suit) => SUITS[suit].sign === part);
  return text.split(/([♠♥♦♣])/).map((part) => (suitOf(part) ? sign(suitOf(part)) : part));
}

const drawn = new WeakMap();

// Rebuilds only when `shape` changes, so that typing, focus and screen readers are left alone.
export function fill(element, shape, build) {
  const wanted = JSON.stringify(shape ?? null);
  if (drawn.get(element) === wanted) return;
  drawn.set(element, wanted);
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  element.replaceChildren(...present([build()]));
  if (focused && !focused.isConnected) {
    (byId(focused.id) ?? element.closest("[tabindex]"))?.focus({ preventScroll: true });
  }
}

export const write = (element, text) => fill(element, text, () => withSigns(text));
