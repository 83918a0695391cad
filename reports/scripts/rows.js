// The rows that are embedded in the page, and small helpers for showing them.

async function unpack(text) {
  const bytes = Uint8Array.from(atob(text), (letter) => letter.charCodeAt(0));
  const stream = new Response(bytes).body.pipeThrough(new DecompressionStream("gzip"));
  const columns = Object.entries(await new Response(stream).json());
  return columns[0][1].map((_, place) => {
    const row = {};
    for (const [column, values] of columns) row[column] = values[place];
    return row;
  });
}

const embedded = new Map();
for (const script of document.querySelectorAll("[data-rows]")) {
  embedded.set(script.dataset.rows, await unpack(script.textContent));
}

const rowsOf = (name) => embedded.get(name) ?? [];

/** An element. Text among its children stays text. */
function element(tag, properties, ...children) {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children);
  return made;
}

/** A table row. A cell is a number, or text and elements. */
function line(...cells) {
  const cell = (value) =>
    typeof value === "number"
      ? element("td", {}, number(value))
      : value instanceof HTMLTableCellElement
        ? value
        : element("td", { className: "text" }, value ?? "");
  return element("tr", {}, ...cells.map(cell));
}

/** On a phone a wide table's rows are stacked, so each cell needs its heading. */
function labelCells(table) {
  const headings = [...table.querySelectorAll("th")];
  table.classList.toggle("stacked", headings.length > 4 || !!table.querySelector("th.post"));
  for (const cell of table.querySelectorAll("td")) cell.dataset.label = headings[cell.cellIndex]?.textContent;
}

function fillTable(figure, lines) {
  figure.querySelector("tbody").replaceChildren(...lines);
  figure.classList.toggle("is-empty", !lines.length);
  labelCells(figure.querySelector("table"));
}

const timeAs = vega.defaultLocale().utcFormat;
const when = timeAs(intervalPattern);

function number(value) {
  const whole = Number.isInteger(value) || Math.abs(value) >= 100;
  const digits = whole
    ? { maximumFractionDigits: 0 }
    : { minimumSignificantDigits: 3, maximumSignificantDigits: 3 };
  return value.toLocaleString("en", digits);
}

const count = (amount, noun) => `${number(amount)} ${noun}${amount === 1 ? "" : "s"}`;

const literal = (value) =>
  typeof value === "string" ? `'${value.replaceAll("'", "''")}'` : String(value ?? null);
