// Asking the server until it answers, and so that a form counts once, whatever becomes of the connection.

import { SILENCE, parse, whileInTouch } from "./live.js";

const PAUSES = [300, 1000, 2500]; // milliseconds before each new try
const INCIDENTAL = ["seen", "columns"]; // they change by themselves between two tries
const unanswered = new Map(); // the id of each request that may or may not have arrived

// `crypto.randomUUID` needs HTTPS, which a local network does not have.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

/** One try: `{ status, text }`, or null if no piece of the page came back. */
export async function once(address, options) {
  try {
    const response = await fetch(address, options);
    const ours = response.status < 500 && response.headers.get("content-type")?.startsWith("text/html");
    return ours ? { status: response.status, text: await response.text() } : null;
  } catch {
    return null;
  }
}

/** A connection may be dead while the live stream is not, or the server only slow: each try waits twice as long. */
export async function get(address, options) {
  for (let tries = 0; ; tries++) {
    const answer = await once(address, { ...options, signal: whileInTouch(SILENCE * 2 ** tries) });
    if (answer || tries === PAUSES.length) return answer;
    await pause(PAUSES[tries]);
  }
}

/** An answer as nodes for the page. If none came, they say so. */
export function pieceOf(answer) {
  if (answer) return { status: answer.status, content: parse(answer.text) };
  return { status: 0, content: document.getElementById("unreachable").content.cloneNode(true) };
}

/** As `get`. Until it is answered, the same form keeps its id, even if it is sent again by hand. */
export async function post(address, fields) {
  const name = JSON.stringify([address, [...fields].filter(([field]) => !INCIDENTAL.includes(field))]);
  if (!unanswered.has(name)) unanswered.set(name, newId());
  const options = { method: "POST", body: fields, headers: { "Idempotency-Key": unanswered.get(name) } };
  const answer = await get(address, options);
  // Once anything is answered, the page is in touch again, and the same form is a new request.
  if (answer) unanswered.clear();
  return answer;
}

// By the second click of a double click, another button may have come under the pointer. A finger's second
// tap is not always counted as one, so it is also told by its time and its place.
const SOON = 400; // milliseconds
const NEAR = 16; // pixels
let last = null;

document.addEventListener(
  "click",
  (event) => {
    const button = event.target.closest("button");
    const sends = button?.type === "submit" && button.form;
    if (!event.isTrusted || !event.detail) return; // a key, or a label that passes its click on
    const { timeStamp, clientX, clientY } = event;
    const again = event.detail > 1 || (last && timeStamp - last.timeStamp < SOON && Math.hypot(clientX - last.clientX, clientY - last.clientY) < NEAR);
    if (again && (sends || last?.sends)) {
      event.preventDefault();
      event.stopPropagation();
    } else {
      last = { timeStamp, clientX, clientY, sends };
    }
  },
  true,
);
