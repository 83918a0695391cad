// The menu of intervals, and the top list of the chosen interval and measure.

const intervalMenu = document.querySelector("select[name=now_id]");

const LEFT_OUT = "(Not on this page; the SQL gives it.)";

const chosenList = (name = "top_lists") =>
  rowsOf(name).filter((row) => row.measure === choices.measure && row.interval_id === choices.now_id);

const placeOf = (row) => `${row.tied > 1 ? "=" : ""}${row.place}`;

/** What follows from the chosen interval. Charts over time shade `marked`. */
function chosenInterval() {
  const row = intervalMenu && rowsOf("intervals").find((each) => each.interval_id === choices.now_id);
  return row ? { marked: [row.interval_start, row.interval_end], is_drawn: row.is_drawn } : {};
}

function startIntervals() {
  const [now, peak] = [intervalMenu.dataset.now, intervalMenu.dataset.peak].map(Number);
  for (const { interval_id: id, interval_start } of rowsOf("intervals")) {
    const note = id === now ? " (now)" : id > now ? " (partial)" : id === peak ? " (peak)" : "";
    const option = new Option(when(interval_start) + note, id, id === now);
    option.dataset.number = "";
    intervalMenu.add(option);
  }
  for (const button of document.querySelectorAll("[data-step]")) {
    const next = () => intervalMenu.options[intervalMenu.selectedIndex + Number(button.dataset.step)];
    button.addEventListener("click", () => next() && choose({ now_id: next().value }));
    followers.push(() => (button.ariaDisabled = !next()));
  }
  followers.push(({ marked, is_drawn }) => {
    for (const slot of document.querySelectorAll(".chosen-interval")) {
      slot.textContent = marked ? when(marked[0]) : "";
    }
    for (const note of document.querySelectorAll(".not-drawn")) note.hidden = is_drawn;
  });
}

function showTopList(figure) {
  const rows = chosenList();
  const posts = rowsOf("top_posts").filter((row) => row.interval_id === choices.now_id);
  const lines = rows.map((row) => {
    const bar = element("td", { className: "bar" }, number(row.score));
    bar.style.setProperty("--share", row.score / rows[0].score);
    const place = element("td", {}, placeOf(row));
    const made = line(place, nameLink(row), bar, row.events, row.senders, rankChange(row.rank_change));
    const own = posts.find((each) => isSame(each, row)) ?? { post: row.events ? LEFT_OUT : "" };
    if (embedded.has("top_posts")) made.append(postCell(own));
    return made;
  });
  fillTable(figure, lines);
  const last = rows.at(-1);
  const more = last ? last.tied - rows.filter((row) => row.place === last.place).length : 0;
  const isOpen = last?.place + last?.tied > 100;
  figure.querySelector(".remark").textContent = !last
    ? "No node has a score by this measure."
    : more
      ? `Place ${last.place} is shared with ${isOpen ? "at least " : ""}${more} more, off the list.`
      : "";
}

/** The forecast of the chosen interval, beside what happened. */
function showPastForecast(figure) {
  const came = chosenList();
  const lines = chosenList("past_forecasts").map((row) => {
    const listed = came.find((each) => isSame(each, row));
    const [{ history }] = historiesOf(row);
    const [, , place] = history[row.measure]?.find(([id]) => id === row.interval_id) ?? [];
    const chance = row.chance == null ? "–" : `${Math.min(99, Math.max(1, Math.round(100 * row.chance)))}%`;
    const figures = [chance, listed ? placeOf(listed) : (place ?? "not listed")].map((text) => element("td", {}, text));
    return line(row.rank, nameLink(row), ...figures);
  });
  fillTable(figure, lines);
}

function postCell({ node, post, post_author }) {
  const cell = element("td", { className: "text post" });
  if (post_author && post_author !== node) cell.append(nameLink({ node: post_author }), ": ");
  cell.append(element("bdi", {}, post));
  return cell;
}

function rankChange(places) {
  if (places == null) return element("td", {}, element("span", { className: "tag" }, "entered"));
  const size = Math.abs(places);
  const [className, text, ariaLabel] = [
    ["down", `▼ ${size}`, `down ${size}`],
    ["same", "=", "no change"],
    ["up", `▲ ${size}`, `up ${size}`],
  ][Math.sign(places) + 1];
  return element("td", {}, element("span", { className, ariaLabel, role: "img" }, text));
}
