// Walks the question graph that the Python engine made. See `interview/graph.py` for its layout.

const setup = embedded("setup");
const words = (id, values) => fillIn(setup.sentences, id, values);
const graphs = { ordinary: embedded("ordinary") };

function modeOf(call) {
  return setup.rarities.filter((rarity) => call.rare.includes(rarity.id)).map((rarity) => rarity.id).join("-") || "ordinary";
}

function isCovered(mode) {
  return mode === "ordinary" || mode in setup.parts;
}

async function loadGraph(mode) {
  const response = setup.form === "served" ? await fetch(`interview/graph/${mode}`) : await unpack(setup.parts[mode]);
  const graph = await response.json();
  for (const name of Object.keys(graph.roots)) graphs[name] = graph;
}

async function unpack(part) {
  await pageRead;
  const bytes = Uint8Array.from(atob(document.getElementById(`part-${part}`).value), (c) => c.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip")));
}

function choicesAt(graph, node) {
  const [question, ...edges] = graph.nodes[node];
  return graph.questions[question].answers
    .map((answer, place) => ({ ...answer, adds: edges[2 * place], node: edges[2 * place + 1] }))
    .filter((choice) => choice.node >= 0);
}

// Follows the call's answers, no more than `most` of them, to a question or to a ruling.
function walk(call, most = Infinity) {
  const mode = modeOf(call);
  const graph = graphs[mode];
  const given = new Map(call.answers);
  const path = [];
  let [adds, node] = graph.roots[mode];
  const additions = [adds];
  while (graph.nodes[node].length > 1) {
    const question = graph.questions[graph.nodes[node][0]];
    const choices = choicesAt(graph, node);
    const choice = choices.length === 1 ? choices[0] : choices.find(({ value }) => value === given.get(question.id));
    const stopped = choices.length > 1 && path.filter((step) => step.asked).length >= most;
    if (!choice || stopped) return { graph, path, question, choices, given: choice };
    path.push({ question, choice, asked: choices.length > 1 });
    additions.push(choice.adds);
    node = choice.node;
  }
  return { graph, path, ruling: rulingAt(graph, node, additions) };
}

function conclusionAt(graph, node) {
  return graph.conclusions[graph.nodes[node][0]];
}

function rulingAt(graph, node, additions) {
  const lines = additions.flatMap((adds) => graph.lists[adds]).sort((a, b) => a - b).map((line) => graph.lines[line]);
  const [say, later, steps, judgement] = [0, 1, 2, 3].map((wanted) => lines.filter(([section]) => section === wanted));
  const texts = (section) => section.map(([, text]) => text);
  return { ...conclusionAt(graph, node), say: texts(say), later: texts(later), steps, judgement: texts(judgement) };
}

// Every decision that could still come from here, each with the fewest further answers that give it.
function decisionsFrom(graph, start) {
  const ways = new Map([[start, []]]);
  const decisions = new Map();
  for (const [node, way] of ways) {
    if (graph.nodes[node].length === 1) {
      const { decision } = conclusionAt(graph, node);
      if (!decisions.has(decision)) decisions.set(decision, way);
      continue;
    }
    const [question, choices] = [graph.questions[graph.nodes[node][0]], choicesAt(graph, node)];
    for (const choice of choices.filter(({ node: next }) => !ways.has(next))) {
      ways.set(choice.node, choices.length > 1 ? [...way, { question, choice }] : way);
    }
  }
  return [...decisions];
}

// The answers as a case file's keys.
function caseOf(call, path, typed) {
  const keys = { revoke: [{}] };
  const rare = setup.rarities.filter((rarity) => call.rare.includes(rarity.id));
  for (const source of [...rare, ...path.map((step) => step.choice), { keys: typed }]) {
    for (const [place, value] of Object.entries(source.keys)) {
      const names = place.split(".").map((name) => (/^\d/.test(name) ? name - 1 : name));
      const last = names.pop();
      names.reduce((table, name) => table[name], keys)[last] = JSON.parse(JSON.stringify(value));
    }
  }
  return keys;
}
