// Fills in one of the catalogue's entries, as wording/catalogue.py does. Values come already spelt.
function fillIn(sentences, id, values = {}) {
  let entry = sentences[id.slice(id.indexOf(".") + 1)];
  while (typeof entry !== "string") {
    const choice = String(values[entry.by] ?? "none");
    entry = choice !== "by" && Object.keys(entry).includes(choice) ? entry[choice] : entry.other;
  }
  return entry.replace(/\{(\w+)\}/g, (_, name) => {
    const text = String(values[name.toLowerCase()]);
    return name === name.toLowerCase() ? text : text.charAt(0).toUpperCase() + text.slice(1);
  });
}
