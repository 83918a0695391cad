// The reader's choices, such as the measure. They live in the address: menus and
// names set them, and every figure follows.

const IN_ADDRESS = { now_id: "interval" };
const menus = [...document.querySelectorAll("select[name]")];
const followers = [];
let choices = {};

const address = () => new URLSearchParams(location.hash.slice(1));
const targetOf = (link) => Object.fromEntries(new URLSearchParams(link.hash.slice(1)));

/** Call `follow` with all the choices, now and whenever one changes. */
function onChoice(follow) {
  followers.push(follow);
  return follow(choices);
}

/** The address with some choices changed; null takes one away. */
function addressWith(changes, from = address()) {
  for (const [name, value] of Object.entries(changes)) {
    if (value == null) from.delete(IN_ADDRESS[name] ?? name);
    else from.set(IN_ADDRESS[name] ?? name, value);
  }
  return `#${from}`;
}

/** A choice that moves the page is a step that the Back button undoes. */
function choose(changes) {
  if (!menus.length) return; // a chart alone has no address
  history[changes.show ? "pushState" : "replaceState"]("chosen", "", addressWith(changes));
  readAddress();
  if (changes.show) bringIntoView();
}

const openNode = ({ node, side }) => choose({ node, side, show: "node" });

function bringIntoView() {
  const part = document.getElementById(address().get("show"));
  part?.scrollIntoView();
  part?.querySelector("[tabindex='-1']")?.focus({ preventScroll: true });
}

/** What a menu does not offer is passed over, so an old link still opens the page. */
function readAddress() {
  const given = address();
  choices = {};
  for (const menu of menus) {
    const options = [...menu.options];
    const option =
      options.find((each) => each.value === given.get(IN_ADDRESS[menu.name] ?? menu.name)) ??
      options.find((each) => each.defaultSelected);
    if (!option) continue;
    option.selected = true;
    choices[menu.name] = "number" in option.dataset ? Number(option.value) : option.value;
  }
  Object.assign(choices, chosenInterval(), chosenNode(given));
  for (const follow of followers) follow(choices);
}

/** Show only what matches: `data-if-measure="pagerank"` and the like. */
function showMatching() {
  for (const item of document.querySelectorAll(menus.map(({ name }) => `[data-if-${name}]`))) {
    item.hidden = menus.some(
      ({ name, value }) => (item.getAttribute(`data-if-${name}`) ?? value) !== value,
    );
  }
  for (const slot of document.querySelectorAll("var[data-choice]")) {
    if (slot.dataset.choice in choices) slot.textContent = literal(choices[slot.dataset.choice]);
  }
}

function startChoices() {
  readAddress();
  if (menus.length) onChoice(showMatching);
  // A pasted link has no state. After Back, the browser itself knows where the reader was.
  addEventListener("popstate", ({ state }) => (readAddress(), state || bringIntoView()));
  for (const menu of menus) menu.addEventListener("change", () => choose({ [menu.name]: menu.value }));
  // A link to this page holds only what it changes.
  document.addEventListener("click", (event) => {
    const link = event.target.closest("a[href^='#'][href*='=']");
    if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
    event.preventDefault();
    const changes = targetOf(link);
    choose("node" in changes ? { side: null, ...changes } : changes);
  });
}
