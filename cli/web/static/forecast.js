// The forecast panel. Dropping the request is what stops the trials.

import { head } from "./board.js";
import { once, pieceOf } from "./send.js";

const byId = (id) => document.getElementById(id);
const form = byId("ahead");
const GLANCE = 300; // milliseconds between two looks at the progress

let running = null;
let madeAt = null;

async function watch(request) {
  while (running === request) {
    await new Promise((resolve) => setTimeout(resolve, GLANCE));
    const share = await fetch("forecast/progress", { signal: request.signal }).then((r) => r.json()).catch(() => null);
    if (running === request && share !== null) byId("trials").value = share;
  }
}

function stop() {
  running?.abort();
  running = null;
  byId("working").hidden = true;
}

function markOutdated() {
  byId("outdated").hidden = madeAt === null || madeAt === head();
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  stop();
  const request = (running = new AbortController());
  const seen = head();
  byId("trials").value = 0;
  byId("working").hidden = false;
  byId("working").scrollIntoView({ block: "nearest" });
  watch(request);
  const body = new URLSearchParams(new FormData(form));
  const { status, content } = pieceOf(await once("forecast", { method: "POST", body, signal: request.signal }));
  if (running !== request) return;
  stop();
  madeAt = status === 200 ? seen : null;
  byId("outlook").replaceChildren(content);
  markOutdated();
  form.parentNode.scrollIntoView({ block: "start" });
});

byId("give-up").addEventListener("click", stop);
document.addEventListener("refreshed", markOutdated);
