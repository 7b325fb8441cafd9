// What all the pages do: listen to the campaign, and change without losing the reader's place.

export const SILENCE = 12_000; // milliseconds; the server gives a sign of life every five seconds
export const RETRY = 2000;
const PROBE = 3000; // each connection that the silence killed is tried in turn, so none may take long

let inTouch = new AbortController();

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
  let away = false;

  // What was sent during a silence is as dead as what was under way when it began.
  function touch(found) {
    if (away !== found) return;
    away = !found;
    inTouch.abort();
    inTouch = new AbortController();
  }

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
    source.onmessage = (event) => {
      alive();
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

/** Give the focus back to an element that has been replaced by one with the same id. */
export function refocus(element) {
  if (element?.id && !element.isConnected) document.getElementById(element.id)?.focus({ preventScroll: true });
}
