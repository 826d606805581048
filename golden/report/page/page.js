// The list of tests, and the text of the one that is shown.

/** @typedef {{text: string, bounds?: Box}} Remark */
/**
 * A result as results.json has it, with its pictures. `word` is its name for a shell, if its frame can be accepted.
 * @typedef {{name: string, status: string, failed?: boolean, message?: string, objection?: string, log?: string, word?: string,
 *            findings?: Remark[], hazards?: Remark[], orderDiff?: string[], changedPixels?: number, bounds?: Box,
 *            expected?: string, actual?: string, diff?: string, nodes?: string,
 *            scene?: string, frame?: number, strip?: string, filmstrip?: number[], firstDifferingFrame?: number}} Test
 */
/** @typedef {{test: Test, item: HTMLElement, link: HTMLElement, choice: HTMLInputElement}} Row */

const STATUSES = ["error", "crashed", "stopped", "changed", "resized", "missing", "flagged", "obsolete", "pruned", "updated", "passed"];

/** @type {Record<string, string>} */
const NEXT_STEPS = {
  error: "Mend what the message names, and test again with --failed. A damaged golden is recorded anew by --update.",
  crashed: "Mend the game, and test again with --failed.",
  stopped: "Mend the game or the script. To see what a script can tap in a frame, run: dailies taps SCENE --frame N",
  changed: "If the new frame is right, accept it:",
  resized: 'If the size changed by mistake, look at the scene\'s "size" and at --size. If it is right, accept the frame:',
  missing: "This test has no golden yet. If its frame is right, accept it and commit the two files:",
  flagged: 'Mend each hazard, or list it under "allow" in the scene\'s settings.',
  obsolete: "No scene has this golden any more. To remove it, test again with --prune.",
};

/** @param {HTMLElement} block */
const dataOf = (block) => JSON.parse(block.textContent ?? "");
/** @type {{folder: string}} */
const run = dataOf($("script.run"));
const byName = new Intl.Collator("en", {numeric: true}).compare;
/** @param {Test} test */
const rankOf = (test) => (test.failed ? 0 : test.status === "passed" ? 2 : 1);
/**
 * A later block of one name replaces an earlier one.
 * @type {Map<string, Test>}
 */
const tests = new Map(all("script.result").map(dataOf).map((test) => [test.name, test]));
/** @param {Test} test */
const isUnreached = (test) => Number(test.message?.startsWith("not reached: ") ?? false);
/**
 * A cause comes before what follows from it.
 * @param {Test} a @param {Test} b
 */
const byPlay = (a, b) => byName(a.scene ?? "", b.scene ?? "") || (a.frame ?? 0) - (b.frame ?? 0) || isUnreached(a) - isUnreached(b);
const rows = [...tests.values()].sort((a, b) => rankOf(a) - rankOf(b) || byPlay(a, b) || byName(a.name, b.name)).map(makeRow);
/** @type {Row | undefined} */
let current;

const listedRows = () => rows.filter((row) => !row.item.hidden);
const pressedStatuses = () => all('#statuses [aria-pressed="true"]').map((button) => button.dataset.status ?? "");

/** @param {Test[]} accepted */
function acceptCommand(accepted) {
  const looksLikeOption = [run.folder, ...accepted.map((test) => test.word ?? "")].some((word) => /^(\$?')?-/.test(word));
  return ["dailies accept", ...(looksLikeOption ? ["--"] : []), run.folder, ...accepted.map((test) => test.word)].join(" ");
}

// One test

/** @param {Remark} remark @param {string} className */
function makeRemark({text, bounds}, className) {
  if (!bounds || !current?.test.actual) return element("li", className, element("div", "", text));
  const button = element("button", "", text);
  button.title = "Show its pixels";
  button.onclick = () => {
    for (const other of all(".remarks button")) other.ariaPressed = String(other === button);
    markPixels(bounds);
  };
  return element("li", className, button);
}

/** @param {Test} test */
function showFilmstrip({strip, filmstrip = [], firstDifferingFrame}) {
  $("#filmstrip").hidden = !strip;
  if (!strip) return;
  Object.assign($("#filmstrip img"), {src: strip});
  $("#filmstrip div").style.minWidth = `${10 * filmstrip.length}rem`;
  $("#filmstrip ol").replaceChildren(...filmstrip.map((frame) =>
    frame === firstDifferingFrame ? element("li", "first", `frame ${frame} differs`) : element("li", "", `frame ${frame}`)));
}

/** @param {Test} test */
function showText(test) {
  Object.assign($("#status"), {className: `status ${test.status}`, textContent: test.status});
  $("#name").replaceChildren(...breakable(test.name));
  $("#message").textContent = test.message ?? "";

  // The first few come before the pictures, and the rest after them.
  const remarks = [
    ...(test.findings ?? []).map((remark) => makeRemark(remark, "finding")),
    ...(test.hazards ?? []).map((remark) => makeRemark(remark, "hazard")),
  ];
  $("#remarks").replaceChildren(...remarks.splice(0, 5));
  $("#more").hidden = remarks.length === 0;
  $("#more ul").replaceChildren(...remarks);

  $("#next p").textContent = test.objection ?? NEXT_STEPS[test.status] ?? "";
  showCommand($("#next .command"), test.word ? acceptCommand([test]) : "");

  /** @type {Record<string, string>} */
  const lineClass = {"-": "removed", "+": "added", "@": "gap"};
  $("#log").hidden = !test.log;
  $("#log pre").textContent = test.log ?? "";
  $("#order").hidden = !test.orderDiff;
  $("#order pre").replaceChildren(...(test.orderDiff ?? []).map((line) => element("span", lineClass[line[0]] ?? "", line)));
}

/** @param {Row} row */
async function show(row) {
  current?.link.removeAttribute("aria-current");
  current = row;
  row.link.setAttribute("aria-current", "true");
  row.link.scrollIntoView({block: "nearest"});
  Object.assign($("main"), {hidden: false, scrollTop: 0});
  showText(row.test);
  showFilmstrip(row.test);
  const pictures = await loadPictures(row.test);
  if (current === row) showPictures(row.test, pictures);
}

// The list

/** @param {Test} test @returns {Row} */
function makeRow(test) {
  const choice = Object.assign(element("input", ""), {type: "checkbox", disabled: !test.word, onchange: showChosen});
  choice.ariaLabel = `Choose ${test.name}`;
  const link = element("a", "", element("span", `status ${test.status}`, test.status), element("span", "name", ...breakable(test.name)));
  Object.assign(link, {href: `#${new URLSearchParams({test: test.name})}`, title: test.name});
  const row = {test, item: element("li", "", choice, link), link, choice};
  link.onclick = (event) => {
    if (event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    goTo(row);
  };
  return row;
}

function showChosen() {
  const chosen = rows.filter((row) => row.choice.checked).map((row) => row.test);
  showCommand($("#chosen"), chosen.length > 0 ? acceptCommand(chosen) : "");
  const choices = listedRows().map((row) => row.choice).filter((choice) => !choice.disabled);
  Object.assign($("#choose-all"), {
    disabled: choices.length === 0,
    checked: choices.length > 0 && choices.every((choice) => choice.checked),
  });
  $("#listed span").textContent = `${listedRows().length} listed, ${chosen.length} chosen to accept`;
}

/**
 * Finds each part between two stars in turn, since one expression for all could take for ever.
 * @param {string} filter
 */
function matcherOf(filter) {
  const parts = filter.split("*").map((part) => new RegExp(part.replace(/[\\^$.+()[\]{}|]/g, "\\$&").replaceAll("?", "."), "isu"));
  return (/** @type {string} */ rest) =>
    parts.every((part) => {
      const found = part.exec(rest);
      if (found) rest = rest.slice(found.index + found[0].length);
      return found;
    });
}

function applyFilters() {
  const matches = matcherOf($input("#filter").value.trim()), statuses = pressedStatuses();
  for (const {test, item} of rows) item.hidden = !matches(test.name) || (statuses.length > 0 && !statuses.includes(test.status));
  showChosen();
}

/** @param {string} status @param {number} count */
function makeStatusButton(status, count) {
  const button = element("button", `status ${status}`, `${count} ${status}`);
  button.dataset.status = status;
  button.onclick = () => {
    button.ariaPressed = String(button.ariaPressed !== "true");
    refilter();
  };
  return button;
}

// The address holds the test and the filters, so that a reload or a link shows the same.

function writeAddress() {
  const parts = {test: current?.test.name ?? "", filter: $input("#filter").value, status: pressedStatuses().join(" ")};
  history.replaceState(null, "", `#${new URLSearchParams(Object.entries(parts).filter(([, value]) => value))}`);
}

function readAddress() {
  const parts = new URLSearchParams(location.hash.slice(1));
  const statuses = parts.get("status")?.split(" ") ?? [];
  $input("#filter").value = parts.get("filter") ?? "";
  for (const button of all("#statuses button")) button.ariaPressed = String(statuses.includes(button.dataset.status ?? ""));
  applyFilters();
  const row = rows.find(({test}) => test.name === parts.get("test")) ?? listedRows()[0];
  if (row) show(row);
}

/** @param {Row | undefined} row */
function goTo(row) {
  if (!row) return;
  show(row);
  row.link.focus();
  writeAddress();
}

function refilter() {
  applyFilters();
  if (current?.item.hidden && listedRows().length > 0) show(listedRows()[0]);
  writeAddress();
}

/** @param {1 | -1} by */
function step(by) {
  const listed = listedRows();
  goTo(listed[listed.findIndex((row) => row === current) + by]);
}

/** @param {string} selector */
const pressInViewer = (selector) => $("#viewer").hidden || $(selector).click();

/** @type {Record<string, () => void>} */
const KEYS = {
  j: () => step(1),
  k: () => step(-1),
  x: () => current?.choice.click(),
  "/": () => $("#filter").focus(),
  "+": () => pressInViewer("#zoom-in"),
  "-": () => pressInViewer("#zoom-out"),
  0: () => pressInViewer("#zoom-fit"),
  ...Object.fromEntries(Object.keys(VIEWS).map((view, index) => [index + 1, () => pressInViewer(`[data-view=${view}]`)])),
};

onkeydown = (event) => {
  if (event.target === $("#filter")) {
    if (event.key === "Enter") goTo(listedRows()[0]);
  } else if (KEYS[event.key] && !event.ctrlKey && !event.metaKey && !event.altKey) {
    event.preventDefault();
    KEYS[event.key]();
  }
};
onhashchange = readAddress;
$("#filter").oninput = refilter;
$("#choose-all").onchange = () => {
  for (const {choice} of listedRows()) choice.checked = !choice.disabled && $input("#choose-all").checked;
  showChosen();
};

for (const {item} of rows) $("#tests").append(item);
for (const status of STATUSES) {
  const count = rows.filter(({test}) => test.status === status).length;
  if (count > 0) $("#statuses").append(makeStatusButton(status, count));
}
const failures = rows.filter(({test}) => test.failed).length;
$("#total").textContent = failures > 0 ? `${failures} of ${rows.length} failed` : "Nothing failed";
document.title = `dailies: ${$("#total").textContent?.toLowerCase()}`;
readAddress();
