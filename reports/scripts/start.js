// Bringing the page to life.

for (const block of document.querySelectorAll(".sql pre")) {
  const button = element("button", { type: "button", className: "copy" }, "Copy");
  button.addEventListener("click", async () => {
    // Where the clipboard is closed to the page, the text is left selected.
    getSelection().selectAllChildren(block);
    button.textContent = await Promise.resolve()
      .then(() => navigator.clipboard.writeText(block.textContent))
      .then(() => "Copied", () => "Selected");
    setTimeout(() => (button.textContent = "Copy"), 2000);
  });
  block.before(button);
}

document.querySelectorAll("figure table").forEach(labelCells);
if (intervalMenu) startIntervals();
startChoices();
if (panel) {
  onChoice(() => showTopList(document.getElementById("top-list")));
  if (embedded.has("past_forecasts")) onChoice(() => showPastForecast(document.getElementById("past-forecast")));
  onChoice(showNode);
  startSearch(document.querySelector("[role=search]"));
}
for (const holder of document.querySelectorAll(".chart")) {
  await new Promise((resolve) => setTimeout(resolve)); // the page answers meanwhile
  await draw(holder).catch(reportError);
}
// After a reload the browser itself goes back to where the reader was.
if (performance.getEntriesByType("navigation")[0]?.type === "navigate") bringIntoView();
document.documentElement.dataset.ready = "";
