// What all the pages do: listen to the campaign, and change without losing the reader's place.

export const SILENCE = 12_000; // milliseconds; the server gives a sign of life every five seconds
export const RETRY = 2000;
const PROBE = 3000; // each connection that the silence killed is tried in turn, so none may take long
const LONGEST_PRESS = 5000; // a page is not always told of the release

let inTouch = new AbortController();
let away = false;
let press = null;

// What was sent during a silence is as dead as what was under way when it began.
function touch(found) {
  if (away !== found) return;
  away = !found;
  inTouch.abort();
  inTouch = new AbortController();
}

document.addEventListener("pointerdown", ({ target, button }) => {
  if (button || !target.closest("button, summary, a")) return;
  press = new Promise((resolve) => {
    const afterTheClick = () => setTimeout(resolve);
    for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, afterTheClick, { once: true });
    setTimeout(resolve, LONGEST_PRESS);
  });
});

/** To be awaited before drawing: a button that is replaced or moved while it is held down is never clicked. */
export const released = () => press;

/** For `fetch`: it gives up after so long, or when the page loses touch or finds it again. A network that drops in silence fails no request. */
export function whileInTouch(patience) {
  const request = new AbortController();
  for (const end of [inTouch.signal, AbortSignal.timeout(patience)]) {
    end.addEventListener("abort", () => request.abort(), { signal: request.signal });
  }
  return request.signal;
}

/** Call `onNews` with each message. A hidden tab lets go: a browser has only six connections to a host. */
export function follow(onNews, address = "live") {
  const offline = document.getElementById("offline");
  const expired = document.getElementById("expired");
  let source, timer;

  function later(work, time) {
    clearTimeout(timer);
    timer = setTimeout(work, time);
  }

  function alive() {
    touch(true);
    offline.hidden = expired.hidden = true;
    later(lost, SILENCE);
  }

  // A stream fails alike for a key that was withdrawn and for a network or a proxy that is down, so ask.
  async function lost() {
    const failed = source;
    failed.close();
    clearTimeout(timer);
    touch(false);
    offline.hidden = !expired.hidden;
    const answer = await fetch("static/icon.svg", { signal: AbortSignal.timeout(PROBE) }).catch(() => null);
    if (source !== failed) return;
    offline.hidden = answer?.status === 403;
    expired.hidden = !offline.hidden;
    if (expired.hidden) later(connect, RETRY);
  }

  function connect() {
    source?.close();
    clearTimeout(timer);
    if (document.hidden) return;
    source = new EventSource(`${address}?beat`);
    source.onmessage = async (event) => {
      alive();
      await released();
      onNews(JSON.parse(event.data));
    };
    source.addEventListener("beat", alive);
    source.onerror = lost;
    later(lost, SILENCE);
  }

  document.addEventListener("visibilitychange", connect);
  connect();
}

export function parse(html) {
  const template = document.createElement("template");
  template.innerHTML = html;
  return template.content;
}

/** Make `change` to the page, keeping the focus and the open sheets, and point out the gauges that moved. */
export function keepingPlace(change) {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const life = (card) => card.querySelector(".life .value").textContent;
  const focused = document.activeElement;
  const open = all("details[id][open]").map((details) => details.id);
  const lives = new Map(all(".character").map((card) => [card.id, life(card)]));

  change();

  for (const id of open) document.getElementById(id)?.setAttribute("open", "");
  for (const card of all(".character")) {
    card.classList.toggle("changed", lives.has(card.id) && lives.get(card.id) !== life(card));
  }
  refocus(focused);
}

/** For the regions with these ids: a function that puts in new ones, and leaves alone those that are the same. */
export function regions(...ids) {
  const drawn = new Map(ids.map((id) => [id, document.getElementById(id).outerHTML]));
  return (content) => {
    const changed = [...content.children].filter((region) => drawn.get(region.id) !== region.outerHTML);
    for (const region of changed) drawn.set(region.id, region.outerHTML);
    if (changed.length) keepingPlace(() => changed.forEach((region) => document.getElementById(region.id).replaceWith(region)));
    return changed.map((region) => region.id);
  };
}

/** Give the focus back to an element that has been replaced by one with the same id. */
export function refocus(element) {
  if (element?.id && !element.isConnected) document.getElementById(element.id)?.focus({ preventScroll: true });
}
