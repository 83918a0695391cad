// A chart's numbers as a table or CSV, and the chart as a figure for a paper.

const PAPER_WIDTH = 900;
const INK = "#1b2026";
const exactTime = timeAs("%Y-%m-%d %H:%M:%S");

/** What a chart's hover details say: as they are `shown`, and as plain `values`. */
function numbersOf(holder, view) {
  const fields = new Map();
  JSON.parse(holder.dataset.spec, (key, value) => {
    if (key === "tooltip") for (const each of value) fields.set(each.title ?? each.field, each);
    return value;
  });
  const found = new Map();
  const visit = (item) => {
    item.items?.forEach(visit);
    if (!item.tooltip) return;
    const values = {};
    for (const title of Object.keys(item.tooltip)) {
      const { field, type } = fields.get(title);
      values[title] = type === "temporal" ? exactTime(item.datum[field]) : item.datum[field];
    }
    found.set(JSON.stringify(values), { shown: item.tooltip, values });
  };
  visit(view.scenegraph().root);
  const records = [...found.values()];
  return { records, titles: [...new Set(records.flatMap(({ shown }) => Object.keys(shown)))] };
}

/** The table is made when it is opened. */
function offerNumbers(holder, view) {
  const place = element("div", { className: "scroll", tabIndex: 0 });
  const details = element("details", {}, element("summary", {}, "Numbers"), place);
  const cells = (tag, texts) => element("tr", {}, ...texts.map((text) => element(tag, {}, text ?? "")));
  async function fill() {
    if (!details.open) return;
    const { records, titles } = numbersOf(holder, await view.runAsync());
    const lines = records.map(({ shown }) => cells("td", titles.map((title) => shown[title])));
    const head = element("thead", {}, cells("th", titles));
    place.replaceChildren(element("table", {}, head, element("tbody", {}, ...lines)));
  }
  details.addEventListener("toggle", fill);
  onChoice(fill);
  holder.after(details);
}

/** A cell that a spreadsheet takes as text, by the rule of `dyncent_sql.text.inert`. */
function csvCell(value) {
  if (typeof value !== "string") return value ?? "";
  const isFormula = /^'* *[-=+@\t\r]/.test(value) && !/^[-+]?\d+(\.\d+)?$/.test(value);
  return `"${isFormula ? "'" : ""}${value.replaceAll('"', '""')}"`;
}

function csvOf({ records, titles }) {
  const lines = [titles, ...records.map(({ values }) => titles.map((title) => values[title]))];
  // The byte order mark makes Excel read it as UTF-8.
  return `\ufeff${lines.map((cells) => `${cells.map(csvCell).join()}\r\n`).join("")}`;
}

/** The chart afresh: dark on white whatever the screen, and saying what it shows. */
function forPaper(holder) {
  const spec = JSON.parse(holder.dataset.spec.replaceAll("currentColor", INK));
  const has = (name) => spec.params?.some((each) => each.name === name);
  const chosen = menus.filter(({ name }) => has(name)).map((menu) => menu.selectedOptions[0]?.text.replace(/ \((now|peak)\)$/, ""));
  if (holder.dataset.sources.includes("histories")) chosen.unshift(choices.name);
  const subtitle = [[...new Set(chosen)].filter(Boolean).join(" · "), holder.dataset.note].filter(Boolean);
  const title = { text: spec.description, subtitle, anchor: "start", fontSize: 15, offset: 12 };
  Object.assign(spec, { title, width: PAPER_WIDTH, background: "white", padding: 12 });
  const settings = { ...choices, marked: null };
  return viewOf(spec, holder.dataset.sources.split(" "), PAPER_WIDTH, settings, { renderer: "none" });
}

function offerDownloads(holder, view) {
  const notXml = /[\0-\x08\v\f\x0e-\x1f\ufffe\uffff]/g;
  const makers = {
    svg: async () => (await forPaper(holder).toSVG()).replace(notXml, "\ufffd"),
    png: async () => {
      const canvas = await forPaper(holder).toCanvas(3);
      return new Promise((resolve) => canvas.toBlob(resolve));
    },
    csv: async () => csvOf(numbersOf(holder, await view.runAsync())),
  };
  const buttons = Object.entries(makers).map(([ending, make]) => {
    const text = ending.toUpperCase();
    const button = element("button", { type: "button", ariaLabel: `Download ${text}` }, `↓ ${text}`);
    button.addEventListener("click", async () => {
      const href = URL.createObjectURL(new Blob([await make()]));
      element("a", { href, download: `${holder.dataset.name}.${ending}` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    });
    return button;
  });
  holder.parentElement.append(element("span", { className: "downloads" }, ...buttons));
}
