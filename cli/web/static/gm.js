// The GM's page: it sends forms, and puts the answers where they belong.

import { head, lookAt, refresh } from "./board.js";
import { columns } from "./box.js";
import "./forecast.js";
import { follow, refocus } from "./live.js";
import { get, pieceOf, post } from "./send.js";

const byId = (id) => document.getElementById(id);
const dialog = byId("dialog");
const PREVIEWS = [202, 409]; // a preview; a form that was out of date

let opener = null;
let seenAtOpening = null;
let typed = null; // the line of the command box that is being dealt with

const ask = async (address, body) => pieceOf(await (body ? post(address, body) : get(address)));

function show(content) {
  const focused = dialog.open && document.activeElement.id;
  byId("dialog-body").replaceChildren(content);
  byId("dialog-error").replaceChildren();
  if (!dialog.open) {
    opener = document.activeElement;
    dialog.showModal();
  }
  ((focused && byId(focused)) || dialog.querySelector("[autofocus]"))?.focus();
}

function tell(content) {
  const place = byId(dialog.open ? "dialog-error" : "answer");
  place.replaceChildren(content);
  place.scrollIntoView({ block: "nearest" });
}

async function open(address) {
  const seen = head();
  const { status, content } = await ask(address);
  if (status !== 200) return tell(content);
  seenAtOpening = seen;
  show(content);
}

async function run(form, fields) {
  if (!fields.has("seen")) fields.set("seen", dialog.contains(form) ? seenAtOpening : head());
  fields.set("columns", columns());
  if (!dialog.contains(form)) typed = form.id === "box" ? fields.get("line") : null;
  const { status, content } = await ask(form.getAttribute("action"), fields);
  if (PREVIEWS.includes(status)) return show(content);
  if (status !== 200) return tell(content);
  if (byId("command").value === typed) byId("command").value = "";
  if (content.querySelector("[data-large]")) {
    byId("answer").replaceChildren();
    return show(content);
  }
  const recorded = content.querySelector("[data-recorded]");
  dialog.close();
  byId("answer").replaceChildren(content);
  if (recorded) await lookAt(null);
}

/** A form is sent once at a time, so that a double click is not two entries. */
async function send(form, fields) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  try {
    await run(form, fields);
  } finally {
    form.ariaBusy = null;
  }
}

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
  if ("close" in data) dialog.close();
  if ("dismiss" in data) byId("answer").replaceChildren();
  if (data.fill) {
    byId("operand").value = data.fill;
    byId("operand").focus();
  }
});

dialog.addEventListener("toggle", ({ target }) => target.querySelector("[open] > form .field input")?.focus(), true);
dialog.addEventListener("close", () => refocus(opener));
follow((latest) => latest !== head() && refresh());
