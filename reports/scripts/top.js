// The top list of any interval and measure.

async function startTopList(figure) {
  const scope = scopeOf(figure);
  const lists = await rowsOf("top_lists");
  const menu = scope.querySelector("[name=now_id]");
  const steps = [...scope.querySelectorAll("[data-step]")];
  const starts = new Map(lists.map((row) => [row.interval_id, row.interval_start]));
  if (!starts.size) return;
  for (const [id, start] of [...starts].sort(([a], [b]) => a - b)) {
    const option = new Option(when(start), id, false, id <= Number(menu.dataset.first));
    option.dataset.number = "";
    menu.add(option);
  }

  const state = { ...choiceOf(scope.querySelector("[name=measure]")), ...choiceOf(menu) };
  const current = () =>
    lists.filter((row) => row.measure === state.measure && row.interval_id === state.now_id);
  const isChosen = (row) => row.node === state.node && row.side === state.side;
  const neighbour = (button) => menu.options[menu.selectedIndex + Number(button.dataset.step)];

  function showList() {
    const rows = current();
    const best = rows[0]?.score;
    figure.querySelector("tbody").replaceChildren(...rows.map((row) => listLine(row, best)));
    figure.querySelector("figcaption span").textContent =
      when(starts.get(state.now_id)) + (rows.length ? "" : ": no node has a score by this measure");
    figure.querySelector("code").textContent =
      "select interval_start, place, node, score, events, senders, rank_change\nfrom top_nodes\n" +
      `where measure = ${quoted(state.measure)} and interval_id = ${state.now_id}\norder by rank;`;
    for (const button of steps) button.ariaDisabled = !neighbour(button);
  }

  function showChosen() {
    const rows = current();
    figure.querySelectorAll("tbody button").forEach((button, place) => {
      button.ariaPressed = isChosen(rows[place]);
    });
    if (state.node == null) return;
    const name = element("bdi", { className: "name" }, state.label ?? state.node);
    scope.querySelector("#history-title").replaceChildren("History of ", name);
    scope.querySelector("#chart-score_history code").textContent =
      `from node_history(${quoted(state.node)});`;
  }

  onChoice(figure, (choices) => {
    Object.assign(state, choices);
    if (!("node" in choices)) showList();
    showChosen();
  });
  for (const button of steps) {
    button.addEventListener("click", () => {
      if (!neighbour(button)) return;
      neighbour(button).selected = true;
      choose(figure, choiceOf(menu));
    });
  }
  choose(figure, choiceOf(menu));
  figure.querySelector("tbody button")?.click();
}

function listLine({ place, node, side, label, score, events, senders, rank_change }, best) {
  const name = element("bdi", { className: "name" }, label ?? node);
  const button = element("button", { type: "button", className: "link" }, name);
  button.addEventListener("click", () => choose(button, { node, side, label }));
  const bar = element("td", { className: "bar" }, number(score));
  bar.style.setProperty("--share", score / best);
  return element(
    "tr",
    {},
    element("td", {}, place),
    element("td", { className: "text" }, button),
    bar,
    element("td", {}, number(events)),
    element("td", {}, number(senders)),
    element("td", {}, rankChange(rank_change)),
  );
}

function rankChange(places) {
  if (places == null) return element("span", { className: "tag" }, "entered");
  const size = Math.abs(places);
  const [className, text, ariaLabel] = [
    ["down", `▼ ${size}`, `down ${size}`],
    ["same", "=", "no change"],
    ["up", `▲ ${size}`, `up ${size}`],
  ][Math.sign(places) + 1];
  return element("span", { className, ariaLabel, role: "img" }, text);
}
