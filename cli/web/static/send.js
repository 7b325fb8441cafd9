// Sending a form so that it counts once, whatever becomes of the connection.

import { parse } from "./live.js";

const PAUSES = [300, 1000, 2500]; // milliseconds before each new try
const INCIDENTAL = ["seen", "columns"]; // they change by themselves between two tries
const unanswered = new Map(); // the id of each request that may or may not have arrived

// `crypto.randomUUID` needs HTTPS, which a local network does not have.
const newId = () => crypto.getRandomValues(new Uint32Array(4)).join("-");
const pause = (time) => new Promise((resolve) => setTimeout(resolve, time));

/** `{ status, text }`, or null if no piece of the page came back. */
export async function get(address, options) {
  try {
    const response = await fetch(address, options);
    const ours = response.status < 500 && response.headers.get("content-type")?.startsWith("text/html");
    return ours ? { status: response.status, text: await response.text() } : null;
  } catch {
    return null;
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
  let answer = await get(address, options);
  for (const time of PAUSES) {
    if (answer) break;
    await pause(time);
    answer = await get(address, options);
  }
  // Once anything is answered, the page is in touch again, and the same form is a new request.
  if (answer) unanswered.clear();
  return answer;
}

// By the second click of a double click, another form may have come under the pointer.
document.addEventListener(
  "click",
  (event) => event.detail > 1 && event.target.closest("button")?.type === "submit" && event.preventDefault(),
  true,
);
