// The changing parts of the GM's page, and the slider and filter that choose what they show.

import { RETRY, parse, regions, released } from "./live.js";
import { get } from "./send.js";

const byId = (id) => document.getElementById(id);
const slider = byId("slider");
const filter = byId("filter");
const redraw = regions("heading", "scale", "board", "log");

let at = null; // the game time that is looked at; null is the present
let size = null;
let sought = new FormData(filter);
let loading = null;
let wantedAgain = false;
let retry = null;

/** The latest entry that the page shows. */
export const head = () => byId("scale").dataset.head;
const now = () => Number(byId("scale").dataset.now);

/** One request at a time; whatever is asked meanwhile is served by one more. */
export function refresh() {
  wantedAgain = true;
  loading ??= (async () => {
    try {
      while (wantedAgain) {
        wantedAgain = false;
        await load();
      }
    } finally {
      loading = null;
    }
  })();
  return loading;
}

async function load() {
  const query = new URLSearchParams(sought);
  if (at !== null) query.set("at", at);
  if (size !== null) query.set("size", size);
  clearTimeout(retry);
  const answer = await get(`board?${query}`);
  // The live stream tells each change once, so nothing else would ask again.
  if (!answer) return void (retry = setTimeout(refresh, RETRY));
  await released();
  if (answer.status !== 200) return byId("answer").replaceChildren(parse(answer.text));
  redraw(parse(answer.text));
  placeSlider();
  document.dispatchEvent(new Event("refreshed"));
}

function placeSlider() {
  if (at >= now()) at = null;
  slider.max = now();
  slider.value = at ?? now();
  slider.disabled = now() === 0;
  slider.setAttribute("aria-valuetext", byId("scale").dataset.shown);
  document.body.classList.toggle("looking-back", at !== null);
}

export function lookAt(time) {
  at = time;
  placeSlider();
  return refresh();
}

/** Go to the nearest moment at which something happened: seconds would be too fine a step. */
function step(direction) {
  const stops = byId("scale").dataset.stops.split(" ").map(Number);
  const from = at ?? now();
  lookAt((direction < 0 ? stops.findLast((stop) => stop < from) : stops.find((stop) => stop > from)) ?? from);
}

const MINUTE = 60;
const ARROWS = { ArrowLeft: -1, ArrowDown: -1, ArrowRight: 1, ArrowUp: 1 };

slider.addEventListener("input", () => {
  const time = Number(slider.value);
  lookAt(time < now() && now() > 10 * MINUTE ? time - (time % MINUTE) : time);
});
slider.addEventListener("keydown", (event) => {
  if (!(event.key in ARROWS) || event.altKey) return;
  event.preventDefault();
  step(ARROWS[event.key]);
});
byId("earlier").addEventListener("click", () => step(-1));
byId("later").addEventListener("click", () => step(1));
byId("present").addEventListener("click", () => lookAt(null));

// A search may read the whole campaign, so it waits for Enter.
function search(event) {
  event.preventDefault();
  sought = new FormData(filter);
  refresh();
}

filter.addEventListener("submit", search);
filter.addEventListener("input", (event) => (event.target.type === "checkbox" || !event.target.value) && search(event));
document.addEventListener("click", ({ target }) => {
  if (!target.dataset.size) return;
  size = target.dataset.size;
  refresh();
});

placeSlider();
