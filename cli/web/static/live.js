// What both pages do: listen to the campaign, and change without losing the reader's place.

const PATIENCE = 3000;

/** Call `onNews` with each message. A hidden tab lets go: a browser has only six connections to a host. */
export function follow(onNews) {
  const offline = document.getElementById("offline");
  let source;
  let retry;

  function connect() {
    source?.close();
    clearTimeout(retry);
    if (document.hidden) return;
    source = new EventSource("live");
    source.onmessage = (event) => {
      offline.hidden = true;
      onNews(JSON.parse(event.data));
    };
    source.onerror = () => {
      offline.hidden = false;
      if (source.readyState === EventSource.CLOSED) retry = setTimeout(connect, PATIENCE);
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
