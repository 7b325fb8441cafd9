// The GM's page: it sends forms, and puts the answers where they belong.

import { head, lookAt, refresh } from "./board.js";
import { columns, onLine } from "./box.js";
import { closed, dialog, show } from "./dialog.js";
import "./forecast.js";
import { follow } from "./live.js";
import { get, pieceOf, post } from "./send.js";

const byId = (id) => document.getElementById(id);
const PREVIEWS = [202, 409]; // a preview; a form that was out of date

let seenAtOpening = null;
let answers = 0;
let shown = Promise.resolve(); // until the latest answer's entry is on the page

function tell(content) {
  const place = byId(dialog.open ? "dialog-error" : "answer");
  place.replaceChildren(content);
  place.scrollIntoView({ block: "center" });
}

async function open(address) {
  await shown;
  const seen = head();
  const { status, content } = pieceOf(await get(address));
  if (status !== 200) return tell(content);
  seenAtOpening = seen;
  show(content);
}

function save(link) {
  link.href = URL.createObjectURL(new Blob([link.dataset.text], { type: "application/octet-stream" }));
  delete link.dataset.text;
  link.click();
}

/** True if the answer is in the dialog, and waits for the GM. */
async function run(form, fields) {
  await shown;
  if (!fields.has("seen")) fields.set("seen", dialog.contains(form) ? seenAtOpening : head());
  fields.set("columns", columns());
  const { status, content } = pieceOf(await post(form.getAttribute("action"), fields));
  if (PREVIEWS.includes(status)) {
    show(content, true);
    return true;
  }
  if (status !== 200) return tell(content);
  answers += 1;
  if (content.querySelector("[data-large]")) {
    byId("answer").replaceChildren();
    show(content);
    return true;
  }
  const recorded = content.querySelector("[data-recorded]");
  const file = content.querySelector("[download]");
  if (dialog.contains(form)) dialog.close(); // any other was opened while this one was on its way
  byId("answer").replaceChildren(content);
  const { top, bottom } = byId("box").getBoundingClientRect();
  byId("answer").classList.toggle("afloat", top < 0 || bottom > innerHeight / 2);
  if (file) save(file);
  if (recorded) await (shown = lookAt(null));
}

/** A form is sent once at a time. */
async function send(form, fields) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  try {
    await run(form, fields);
  } finally {
    form.ariaBusy = null;
  }
}

onLine(async (line) => {
  const before = answers;
  if (await run(byId("box"), new URLSearchParams({ line }))) await closed();
  return answers > before;
});

const fieldsOf = (form, submitter) => new URLSearchParams(new FormData(form, submitter));

document.addEventListener("submit", (event) => {
  if (event.defaultPrevented || event.target.method !== "post") return;
  event.preventDefault();
  send(event.target, fieldsOf(event.target, event.submitter));
});

dialog.addEventListener("change", ({ target }) => {
  if (!("preview" in target.dataset)) return;
  const fields = fieldsOf(target.form);
  fields.set("step", "preview");
  send(target.form, fields);
});

document.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  if (data.open) open(data.open);
  if ("dismiss" in data) byId("answer").replaceChildren();
});

follow((latest) => latest !== head() && refresh());
