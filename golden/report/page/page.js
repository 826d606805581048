// Names come from scenes, so they only ever reach the page as text.
"use strict";

const $ = (selector) => document.querySelector(selector);
const all = (selector) => [...document.querySelectorAll(selector)];

function element(tag, className, ...children) {
  const made = document.createElement(tag);
  made.className = className;
  made.append(...children);
  return made;
}

const run = JSON.parse($("script.run").textContent);
const tests = [
  ...all("script.result").map((block) => JSON.parse(block.textContent)).sort((a, b) => b.failed - a.failed),
  ...run.passed.map((name) => ({name, status: "passed"})),
];

// Each view is a row of panes, and each pane a stack of pictures.
const VIEWS = {
  all: [["expected"], ["actual"], ["diff"]],
  slider: [["expected", "actual"]],
  expected: [["expected"]],
  actual: [["actual"]],
  diff: [["diff"]],
};
const state = {test: null, pictures: {}, nodes: null, size: [1, 1], view: "all", zoom: 1, fitted: true};

// The pictures

const panesOf = (view) => VIEWS[view].filter((kinds) => kinds.every((kind) => state.pictures[kind]));

async function loadPictures(test) {
  const pictures = {};
  for (const kind of ["expected", "actual", "diff"].filter((kind) => test[kind])) {
    const picture = Object.assign(new Image(), {src: test[kind], alt: kind});
    await new Promise((done) => (picture.onload = picture.onerror = done));
    if (picture.naturalWidth > 0) pictures[kind] = picture;
  }
  return pictures;
}

function makePane(kinds) {
  const stack = element("div", "stack", ...kinds.map((kind) => state.pictures[kind]));
  const isSlider = kinds.length > 1;
  if (isSlider) stack.append(element("div", "divider"));
  stack.onpointerdown = stack.onpointermove = (event) => {
    const box = stack.getBoundingClientRect();
    const [x, y] = [event.clientX - box.left, event.clientY - box.top];
    if (isSlider && event.buttons) setSplit((100 * x) / box.width);
    describePixel(Math.floor(x / state.zoom), Math.floor(y / state.zoom));
  };
  const scroller = element("div", "scroller", stack);
  scroller.onscroll = () => all(".scroller").forEach((other) => other.scrollTo(scroller.scrollLeft, scroller.scrollTop));
  return element("figure", "", element("figcaption", "", kinds.join(" | ")), scroller);
}

function setView(view) {
  const centre = $(".scroller") && viewCentre();
  const wasFitted = state.fitted;
  state.view = panesOf(view).length > 0 ? view : "all";
  for (const button of all("#views button")) {
    button.disabled = panesOf(button.dataset.view).length === 0;
    button.setAttribute("aria-pressed", button.dataset.view === state.view);
  }
  $("#slider").hidden = state.view !== "slider";
  $("#panes").replaceChildren(...panesOf(state.view).map(makePane));
  if (centre && !wasFitted) setZoom(state.zoom, centre);
  else fitPicture();
}

function setSplit(percent) {
  $("#slider").value = percent;
  $("#panes").style.setProperty("--split", `${(percent / 100) * state.size[0] * state.zoom}px`);
}

// Zoom

function viewCentre() {
  const {scrollLeft, scrollTop, clientWidth, clientHeight} = $(".scroller");
  return [(scrollLeft + clientWidth / 2) / state.zoom, (scrollTop + clientHeight / 2) / state.zoom];
}

function setZoom(zoom, [x, y] = viewCentre()) {
  state.zoom = Math.min(Math.max(zoom, 1 / 64), 64);
  state.fitted = false;
  const scaled = (length) => `${length * state.zoom}px`;
  for (const stack of all(".stack")) Object.assign(stack.style, {width: scaled(state.size[0]), height: scaled(state.size[1])});
  for (const picture of all(".stack img")) picture.style.width = scaled(picture.naturalWidth);
  for (const pane of all(".scroller")) pane.scrollTo(x * state.zoom - pane.clientWidth / 2, y * state.zoom - pane.clientHeight / 2);
  $("#panes").classList.toggle("magnified", state.zoom >= 1);
  $("#zoom").textContent = `${Math.round(state.zoom * 100)}%`;
  setSplit($("#slider").value);
}

function fit([x, y, width, height]) {
  const zoom = Math.min(($("figure").clientWidth - 3) / width, (0.66 * innerHeight) / height);
  setZoom(zoom > 1 ? Math.floor(zoom) : zoom, [x + width / 2, y + height / 2]);
}

function fitPicture() {
  fit([0, 0, ...state.size]);
  state.fitted = true;
}

function fitChange() {
  const [x, y, width, height] = state.test.bounds;
  const margin = 8;
  fit([x - margin, y - margin, width + 2 * margin, height + 2 * margin]);
  setSplit((100 * (x + width / 2)) / state.size[0]);
}

// What is under the pointer

function colourAt(picture, x, y) {
  if (x >= picture.naturalWidth || y >= picture.naturalHeight || !picture.src.startsWith("data:")) return "";
  const context = document.createElement("canvas").getContext("2d");
  context.drawImage(picture, x, y, 1, 1, 0, 0, 1, 1);
  const [r, g, b] = context.getImageData(0, 0, 1, 1).data;
  return `${picture.alt} #${[r, g, b].map((byte) => byte.toString(16).padStart(2, "0")).join("")}`;
}

function nodeAt(x, y) {
  const {width, height, paths, runs} = state.nodes;
  if (x >= width || y >= height) return "";
  let run = 0;
  for (let left = y * width + x; left >= runs[run + 1]; run += 2) left -= runs[run + 1];
  return paths[runs[run]] ?? "(background)";
}

function describePixel(x, y) {
  const colours = [state.pictures.expected, state.pictures.actual].map((picture) => picture && colourAt(picture, x, y));
  $("#pointer").textContent = [`${x},${y}`, state.nodes && nodeAt(x, y), ...colours].filter(Boolean).join(" · ");
}

// One test

function showText(test) {
  Object.assign($("#status"), {className: `status ${test.status}`, textContent: test.status});
  $("#name").textContent = test.name;
  $("#message").textContent = test.message ?? "";
  const remarks = (list = [], className) => list.map((remark) => element("li", className, remark.text));
  $("#remarks").replaceChildren(...remarks(test.findings, "finding"), ...remarks(test.hazards, "hazard"));
  const lineClass = {"-": "removed", "+": "added", "@": "gap"};
  $("#order").hidden = !test.orderDiff;
  $("#order pre").replaceChildren(...(test.orderDiff ?? []).map((line) => element("span", lineClass[line[0]] ?? "", line)));
  $("#accept").hidden = !test.accept;
  $("#accept pre").textContent = test.accept ?? "";
}

async function show(test) {
  state.test?.button.removeAttribute("aria-current");
  state.test = test;
  test.button.setAttribute("aria-current", true);
  test.button.scrollIntoView({block: "nearest"});
  showText(test);

  const pictures = await loadPictures(test);
  if (state.test !== test) return;
  const largest = (side) => Math.max(...Object.values(pictures).map((picture) => picture[side]));
  Object.assign(state, {pictures, size: [largest("naturalWidth"), largest("naturalHeight")], fitted: true});
  state.nodes = test.nodes ? JSON.parse(test.nodes) : null;
  $("#viewer").hidden = !pictures.actual;
  $("#zoom-change").disabled = !test.changedPixels;
  $("#pointer").textContent = "Point at a pixel to see its node and colours.";
  if (pictures.actual) setView(state.view);
}

// The page

function step(by) {
  const listed = tests.filter((test) => !test.button.hidden);
  const next = listed[listed.indexOf(state.test) + by];
  if (next) show(next);
}

for (const test of tests) {
  test.button = element("button", "", element("span", `status ${test.status}`, test.status), test.name);
  test.button.onclick = () => show(test);
  $("#tests").append(element("li", "", test.button));
}
for (const button of all("#views button")) button.onclick = () => setView(button.dataset.view);
$("#zoom-in").onclick = () => setZoom(2 ** (Math.floor(Math.log2(state.zoom)) + 1));
$("#zoom-out").onclick = () => setZoom(2 ** (Math.ceil(Math.log2(state.zoom)) - 1));
$("#zoom-fit").onclick = fitPicture;
$("#zoom-change").onclick = fitChange;
$("#slider").oninput = (event) => setSplit(event.target.value);
$("#filter").oninput = ({target}) => {
  for (const test of tests) test.button.hidden = !`${test.status} ${test.name}`.toLowerCase().includes(target.value.toLowerCase());
};
onkeydown = ({key, target, ctrlKey, metaKey, altKey}) => {
  if (target === $("#filter") || ctrlKey || metaKey || altKey) return;
  if (key === "j" || key === "k") step(key === "j" ? 1 : -1);
  else if (!$("#viewer").hidden) all("#views button")[key - 1]?.click();
};
onresize = () => state.fitted && !$("#viewer").hidden && fitPicture();

$("#summary").textContent = run.summary;
document.title = `dailies: ${run.summary}`;
if (tests.length > 0) show(tests[0]);
