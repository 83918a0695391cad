// Drawing the charts, and keeping them in step with the reader's choices.

const LEGEND_COLUMN_WIDTH = 200;

/** A chart's rows. Vega writes on the rows that it is given, so it gets copies. */
const dataFor = (name, chosen) =>
  name === "histories" ? historiesOf(chosen) : rowsOf(name).map((row) => ({ ...row }));

/** A view of a specification that is `room` pixels wide. */
function viewOf(spec, sources, room, settings, options) {
  const values = {};
  for (const parameter of spec.params ?? []) {
    if (parameter.name in settings) parameter.value = settings[parameter.name];
    if (parameter.name === "room") parameter.value = room;
    values[parameter.name] = parameter.value;
  }
  spec.datasets = Object.fromEntries(sources.map((name) => [name, dataFor(name, values)]));
  spec.config.legend.columns = Math.max(1, Math.floor(room / LEGEND_COLUMN_WIDTH));
  const compiled = vegaLite.compile(spec).spec;
  return new vega.View(vega.parse(compiled), { logLevel: vega.Error, ...options });
}

async function draw(holder) {
  const spec = JSON.parse(holder.dataset.spec);
  const sources = holder.dataset.sources.split(" ");
  const options = { renderer: "svg", container: holder, hover: true, tooltip() {} };
  const view = viewOf(spec, sources, holder.clientWidth, choices, options);
  await view.runAsync();
  holder.role = "img";
  holder.ariaLabel = spec.description;

  const names = (spec.params ?? []).map((each) => each.name);
  const redraw = (settings) => {
    const changed = names.filter((name) => name in settings && settings[name] !== view.signal(name));
    if (!changed.length) return;
    for (const name of changed) view.signal(name, settings[name]);
    if (sources.includes("histories") && (changed.includes("node") || changed.includes("side"))) {
      view.data("histories", dataFor("histories", settings));
    }
    view.resize().runAsync();
  };
  onChoice(redraw);
  new ResizeObserver(() => redraw({ room: holder.clientWidth })).observe(holder);
  followPointer(holder);
  offerNumbers(holder, view);
  offerDownloads(holder, view);
}
