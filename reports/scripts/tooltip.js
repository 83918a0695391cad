// A chart's details, for a hover or a tap.

const tooltip = document.getElementById("tooltip");
const REACH = 24; // pixels by which a click or a tap may miss a mark

function showTooltip(event, details, link) {
  tooltip.hidden = details == null;
  if (tooltip.hidden) return;
  const lines = Object.entries(details).flatMap(([name, value]) => [
    element("span", {}, name),
    element("b", {}, value),
  ]);
  tooltip.replaceChildren(...lines, link ?? "");
  const { width, height } = tooltip.getBoundingClientRect();
  const fitsBelow = event.clientY + 14 + height < innerHeight;
  tooltip.style.left = `${Math.max(4, Math.min(event.clientX + 14, innerWidth - width - 20))}px`;
  tooltip.style.top = `${fitsBelow ? event.clientY + 14 : event.clientY - height - 14}px`;
}

/** The item under the pointer or, since some are small, the nearest one with details. */
function itemAt({ target, clientX: x, clientY: y }, holder) {
  if (target.__data__?.tooltip) return target.__data__;
  let [nearest, least] = [null, REACH];
  for (const mark of holder.querySelectorAll(".role-mark > *")) {
    if (!mark.__data__?.tooltip || mark.tagName === "line") continue;
    const { left, right, top, bottom } = mark.getBoundingClientRect();
    const away = Math.hypot(Math.max(left - x, x - right, 0), Math.max(top - y, y - bottom, 0));
    if (away < least) [nearest, least] = [mark.__data__, away];
  }
  return nearest;
}

/** A click opens a node. A tap first shows what a hover would, with a link to it. */
function followPointer(holder) {
  let isTouch = false;
  holder.addEventListener("pointerdown", (event) => (isTouch = event.pointerType === "touch"));
  holder.addEventListener("pointermove", (event) => {
    if (event.pointerType !== "touch") showTooltip(event, itemAt(event, holder)?.tooltip);
  });
  holder.addEventListener("pointerleave", ({ pointerType }) => pointerType === "touch" || hideTooltip());
  holder.addEventListener("click", (event) => {
    const item = itemAt(event, holder);
    const { node, side, busiest_id } = item?.datum ?? {};
    const opens = node != null && panel && !panel.contains(holder);
    if (isTouch) showTooltip(event, item?.tooltip, opens ? nameLink({ node, side, label: "Open" }) : null);
    else if (opens) openNode({ node, side });
    if (rowsOf("intervals").some((row) => row.interval_id === busiest_id)) choose({ now_id: busiest_id });
  });
}

function hideTooltip() {
  tooltip.hidden = true;
}

addEventListener("wheel", hideTooltip, { passive: true });
addEventListener("pointerdown", ({ target }) => tooltip.contains(target) || hideTooltip());
addEventListener("keydown", ({ key }) => key === "Escape" && hideTooltip());
tooltip.addEventListener("click", hideTooltip);
