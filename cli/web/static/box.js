// The command box: `/` goes to it, the arrows bring back earlier lines, and Tab ends a word.

import { parse } from "./live.js";

const input = document.getElementById("command");
const offers = document.getElementById("offers");
const held = document.getElementById("held");
const WIDEST_DIALOG = 736; // pixels
const MARGINS = 96;
const history = [];
let place = 0;
let draft = "";
let offeredFor = null;

/** `run(line)` says whether it was carried out. A line leaves the box at once, and waits for its turn. */
export function onLine(run) {
  const waiting = [];

  async function work() {
    while (waiting.length) {
      if (await run(waiting[0])) waiting.shift();
      else giveBack(waiting.splice(0)); // the others may have counted on it
    }
  }

  input.form.addEventListener("submit", (event) => {
    event.preventDefault();
    if (history.at(-1) !== input.value) history.push(input.value);
    place = history.length;
    offers.replaceChildren();
    offeredFor = null;
    const isFirst = waiting.push(input.value) === 1;
    input.value = "";
    if (isFirst) work();
  });
}

/** Lines that were not run: the first in the box if it is free, and the rest under it. */
function giveBack(lines) {
  if (!input.value) input.value = lines.shift();
  held.append(...lines.map((line) => Object.assign(document.createElement("button"), { textContent: line })));
}

held.addEventListener("click", ({ target }) => {
  if (target === held) return;
  const typed = input.value;
  take(target.textContent);
  if (typed) target.textContent = typed;
  else target.remove();
});

async function offer() {
  const line = (offeredFor = input.value);
  const response = await fetch(`offers?${new URLSearchParams({ line })}`).catch(() => null);
  const html = response?.ok ? await response.text() : "";
  if (line !== offeredFor) return;
  offers.replaceChildren(parse(html));
  offers.dataset.for = line;
}

function take(line) {
  input.value = line;
  input.focus();
  offer();
}

input.addEventListener("input", offer);
offers.addEventListener("click", ({ target }) => target.dataset.line && take(target.dataset.line));

// After a space, or with nothing to offer, Tab moves on as it does anywhere else.
input.addEventListener("keydown", (event) => {
  const first = offers.dataset.for === input.value && /\S$/.test(input.value) && offers.firstElementChild;
  if (event.key !== "Tab" || event.shiftKey || !first || first.dataset.line === input.value) return;
  event.preventDefault();
  take(first.dataset.line);
});

input.addEventListener("keydown", (event) => {
  const move = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (!move || place + move < 0 || place + move > history.length) return;
  event.preventDefault();
  if (place === history.length) draft = input.value;
  place += move;
  input.value = history[place] ?? draft;
});

document.addEventListener("keydown", (event) => {
  const typing = event.target.matches("textarea, select, input:not([type=range], [type=checkbox])");
  if (event.key !== "/" || typing || event.target.closest("dialog")) return;
  event.preventDefault();
  input.focus();
});

/** How many characters fit on a line of the dialog, so that tables are laid out to fit. */
export function columns() {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = `12px ${getComputedStyle(input).fontFamily}`;
  return Math.floor((Math.min(WIDEST_DIALOG, innerWidth) - MARGINS) / pen.measureText("0").width);
}
