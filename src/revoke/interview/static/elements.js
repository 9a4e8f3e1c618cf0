// Building the page. Strings are only ever added as text.

function el(tag, attributes, ...children) {
  const [name, ...classes] = tag.split(".");
  const element = document.createElement(name);
  if (classes.length) element.className = classes.join(" ");
  for (const [key, value] of Object.entries(attributes || {})) {
    if (key.startsWith("on")) element.addEventListener(key.slice(2), value);
    else if (value !== false) element.setAttribute(key, value);
  }
  element.append(...children.flat(Infinity).filter(Boolean));
  return element;
}

function button(look, label, onclick, hint) {
  return el(`button${look}`, { type: "button", onclick }, label, hint && el("small", null, hint));
}

function heading(text, look = "") {
  return el(`h1${look}`, { tabindex: "-1" }, text);
}

function bullets(items) {
  return el("ul", null, items.map((item) => el("li", null, item)));
}

function embedded(id) {
  return JSON.parse(document.getElementById(id).textContent);
}

// The first question is drawn before the rest of the file has been read.
const pageRead = new Promise((done) => document.addEventListener("DOMContentLoaded", done));
