// What both pages do: listen to the campaign, and change without losing the reader's place.

/** Call `onNews` with each message. A hidden tab lets go: a browser has only six connections to a host. */
export function follow(onNews) {
  const offline = document.getElementById("offline");
  const expired = document.getElementById("expired");
  let source;

  function connect() {
    source?.close();
    if (document.hidden) return;
    source = new EventSource("live");
    source.onmessage = (event) => {
      offline.hidden = expired.hidden = true;
      onNews(JSON.parse(event.data));
    };
    // The browser tries again by itself, unless it was answered with a refusal.
    source.onerror = () => {
      offline.hidden = source.readyState === EventSource.CLOSED;
      expired.hidden = !offline.hidden;
    };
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
