// Finding a node by name, and all that the page holds about the chosen one.

const panel = document.getElementById("node");
const MOST_MATCHES = 8;
const holdsEveryInterval = !panel?.hasAttribute("data-is-recent");

const named = [...document.querySelectorAll("a.name")].map((link) => ({
  side: null,
  label: link.textContent,
  ...targetOf(link),
}));

/** The nodes that the page knows, those of the top lists first. */
const known = new Map();
for (const row of [...rowsOf("top_lists"), ...rowsOf("histories"), ...rowsOf("senders"), ...named]) {
  const key = `${row.side}:${row.node}`;
  if (!known.has(key)) known.set(key, { node: row.node, side: row.side, label: row.label });
}

/** Where a side is not given, either will do. */
const isSame = (a, b) => a.node === b.node && (!a.side || !b.side || a.side === b.side);

function nameLink({ node, side, label }) {
  const href = addressWith({ node, side, show: "node" }, new URLSearchParams());
  return element("a", { href, className: "name" }, element("bdi", {}, label ?? node));
}

/** The node in the address, or else the leader of the chosen list. */
function chosenNode(given) {
  const asked = given.has("node") ? { node: given.get("node"), side: given.get("side") } : chosenList()[0];
  if (!panel) return {};
  if (!asked) return { node: null, side: null, name: "" };
  const { node, side, label } = [...known.values()].find((each) => isSame(each, asked)) ?? asked;
  return { node, side, name: label ?? node };
}

/** A node's [interval, score, place] by measure. Of one left out, the lists tell a part. */
function historiesOf(chosen) {
  const held = rowsOf("histories").find((row) => isSame(row, chosen));
  const history = Object.create(null); // a measure may be named "constructor"
  if (held) return [{ ...held, history: Object.assign(history, JSON.parse(held.history)), isWhole: true }];
  for (const row of rowsOf("top_lists").filter((each) => isSame(each, chosen))) {
    (history[row.measure] ??= []).push([row.interval_id, row.score, row.place]);
  }
  return [{ node: chosen.node, side: chosen.side, history, isWhole: false }];
}

function showNode() {
  const part = (name) => panel.querySelector(`[data-part=${name}]`);
  const fill = (name, lines) => part(name) && fillTable(part(name), lines);
  const { node, side, name } = choices;
  part("name").textContent = name === node ? node : node == null ? "No node" : `${name} (${node})`;

  const [{ history, isWhole }] = historiesOf(choices);
  const points = history[choices.measure] ?? [];
  panel.classList.toggle("is-left-out", !isWhole && !points.length);
  part("standing").textContent = node == null ? "" : standing(points, isWhole);

  const groupings = new Set(rowsOf("groups").map((row) => row.grouped_by));
  const keys = [...groupings].map((by) => `${by}:${side ?? ""}:${node}`);
  const own = rowsOf("memberships").filter(({ member }) => keys.includes(member));
  const titled = ({ key }) => {
    const group = rowsOf("groups").find((row) => row.key === key);
    return group ? `${group.grouped_by} ${group.title}` : key.replace(":", " ");
  };
  part("groups").textContent = own.length ? `Its groups: ${own.map(titled).join("; ")}.` : "";

  const senders = rowsOf("senders").filter((row) =>
    isSame({ node: row.target, side: row.target_side }, choices),
  );
  fill("senders", senders.map((row) => line(nameLink(row), row.events)));
  part("total").textContent = senders.length
    ? `${count(senders[0].all_events, "event")} from ${count(senders[0].all_senders, "node")}.`
    : isWhole && holdsEveryInterval && !history.in_degree
      ? "Nobody did."
      : "They are not on this page; the SQL gives them.";

  const posts = rowsOf("own_posts").filter((row) => row.author === node);
  const posted = timeAs("%-d %b %Y %H:%M");
  fill("posts", posts.map((row) =>
    line(posted(row.time), row.retweets, row.quotes + row.replies, postCell({ post: row.text })),
  ));

  for (const link of document.querySelectorAll("a.name")) {
    link.classList.toggle("is-chosen", address().has("node") && isSame(targetOf(link), { node, side }));
  }
}

function standing(points, isWhole) {
  const measure = document.querySelector("select[name=measure]").selectedOptions[0].text;
  const [, score, place] = points.find(([id]) => id === choices.now_id) ?? [];
  const rung = place ? `place ${number(place)}` : "below place 100";
  const found = score ? `${rung}, with a score of ${number(score)}` : isWhole ? "no score" : "not listed";
  const now = `By ${measure}, ${when(choices.marked[0])}: ${found}.`;
  if (!isWhole) {
    const shown = points.length ? " The charts show only when it was on the list." : "";
    return `${now} Its history is not on this page, which has no room for every node; the SQL gives it.${shown}`;
  }
  const best = Math.min(...points.map((point) => point[2] ?? Infinity));
  const atBest = best < Infinity ? `, and its best place is ${number(best)}` : "";
  const start = holdsEveryInterval ? "It" : "In the lists that this page holds, it";
  return `${now} ${start} has a score in ${count(points.length, "interval")}${atBest}.`;
}

function startSearch(form) {
  const [input, results] = [form.querySelector("input"), form.querySelector("ul")];
  const plain = (text) => text.normalize("NFKD").replace(/^[@\s]+|\s+$|\p{M}/gu, "").toLowerCase();
  const entries = [...known.values()].map((row) => [row, [row.node, row.label ?? row.node].map(plain)]);
  const close = () => results.replaceChildren();

  input.addEventListener("input", () => {
    const typed = plain(input.value);
    if (!typed) return close();
    const tests = [(name) => name === typed, (name) => name.startsWith(typed), (name) => name.includes(typed)];
    const matches = new Set(tests.flatMap((test) => entries.filter(([, names]) => names.some(test))));
    const items = [...matches].slice(0, MOST_MATCHES).map(([row]) =>
      element("li", {}, nameLink(row), row.side ? element("small", {}, row.side) : ""),
    );
    const none = `No such name among the ${number(known.size)} of ${form.dataset.nodes} that this page holds.`;
    results.replaceChildren(...(items.length ? items : [element("li", {}, none)]));
  });
  form.addEventListener("keydown", (event) => {
    const stops = [input, ...results.querySelectorAll("a")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.indexOf(event.target) + step]?.focus();
    else if (event.key === "Enter" && event.target === input) stops[1]?.click();
    else if (event.key === "Escape") input.focus(), close();
    else return;
    event.preventDefault();
  });
  document.addEventListener("click", ({ target }) => target === input || close());
}
