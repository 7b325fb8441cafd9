// A player's own page: it opens forms, sends them, and follows the table.

import { follow, parse, regions } from "./live.js";
import { keepSeals } from "./seals.js";
import { get, post } from "./send.js";

const byId = (id) => document.getElementById(id);
const dialog = byId("dialog");
const fieldsOf = (form) => new URLSearchParams(new FormData(form));
const redraw = regions("table", "dock");
let sealedAt = null;
let hinted = null;

function show(content) {
  byId("dialog-body").replaceChildren(content);
  byId("dialog-error").replaceChildren();
  if (!dialog.open) dialog.showModal();
  dialog.querySelector("[autofocus]")?.focus();
}

function refuse(answer) {
  if (!dialog.open) show("");
  byId("dialog-error").replaceChildren(answer ? parse(answer.text) : byId("unreachable").content.cloneNode(true));
  byId("dialog-error").scrollIntoView({ block: "nearest" });
}

async function open(address) {
  const answer = await get(address);
  if (answer?.status !== 200) return refuse(answer);
  const content = parse(answer.text);
  if (address === "sessions") keepSeals(content);
  show(content);
  hint();
}

/** Say which dice to pick up, which depends on what is ticked. */
async function hint() {
  const form = dialog.querySelector("form[data-rolled]");
  if (!form) return;
  const fields = fieldsOf(form);
  for (const unused of ["dice", "message"]) fields.delete(unused);
  const address = (hinted = `dice?${fields}`);
  const answer = await get(address);
  if (address === hinted && form.isConnected) byId("which").replaceChildren(answer?.status === 200 ? parse(answer.text) : "");
}

async function send(form) {
  if (form.ariaBusy) return;
  form.ariaBusy = "true";
  const answer = await post(form.getAttribute("action"), fieldsOf(form));
  form.ariaBusy = null;
  if (answer?.status !== 200) refuse(answer);
  else if (dialog.contains(form)) dialog.close();
}

async function earlier(button) {
  button.disabled = true;
  const answer = await get(`earlier?page=${button.dataset.earlier}`);
  button.disabled = false;
  if (answer?.status !== 200) return refuse(answer);
  button.parentElement.remove();
  byId("earlier").append(parse(answer.text));
}

/** Each time that a session begins or ends, and each time that the page is opened. */
async function lookAtSeals() {
  const session = byId("table").dataset.session;
  if (session === sealedAt) return;
  sealedAt = session;
  const answer = await get("sessions");
  if (answer?.status === 200) keepSeals(parse(answer.text));
  else sealedAt = null;
}

document.addEventListener("submit", (event) => {
  event.preventDefault();
  send(event.target);
});
document.addEventListener("click", ({ target }) => {
  const button = target.closest("button");
  if (button?.dataset.open) open(button.dataset.open);
  if (button?.dataset.earlier) earlier(button);
  if (button && "close" in button.dataset) dialog.close();
});
dialog.addEventListener("change", ({ target }) => target.name !== "dice" && hint());

follow((html) => {
  if (redraw(parse(html)).includes("table")) byId("earlier").replaceChildren(); // the pages have moved along
  lookAtSeals();
});
