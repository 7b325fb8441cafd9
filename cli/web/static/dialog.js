// The dialog of the GM's page: what it shows, what it showed before a preview, and the parts of a form that move.

import { parse, refocus } from "./live.js";
import { get } from "./send.js";

const byId = (id) => document.getElementById(id);
const body = byId("dialog-body");
export const dialog = byId("dialog");

let opener = null;
let behind = null; // the form that a preview has taken the place of, with all that was typed in it

export function show(content, isPreview = false) {
  const focused = dialog.open && document.activeElement.id;
  if (!isPreview || !dialog.open) behind = null;
  else if (!body.querySelector(".preview")) behind = [...body.childNodes];
  body.replaceChildren(content);
  byId("dialog-error").replaceChildren();
  if (!dialog.open) {
    opener = document.activeElement;
    dialog.showModal();
  }
  ((focused && byId(focused)) || dialog.querySelector("[autofocus]"))?.focus();
}

export const closed = () => new Promise((resolve) => dialog.addEventListener("close", resolve, { once: true }));

function goBack() {
  if (!behind) return dialog.close();
  const form = document.createDocumentFragment();
  form.append(...behind);
  show(form);
}

function repeat(row) {
  const copy = row.cloneNode(true);
  for (const input of copy.querySelectorAll(".field input")) input.value = "";
  row.after(copy);
  copy.querySelector(".field input").focus();
}

/** Weapons, skills and belongings are offered for whoever is chosen. */
async function offerFor(select) {
  const who = select.value;
  const answer = await get(`form?${new URLSearchParams({ command: select.form.dataset.command, who })}`);
  if (answer?.status !== 200 || who !== select.value || !select.isConnected) return;
  for (const list of parse(answer.text).querySelectorAll("datalist")) byId(list.id)?.replaceWith(list);
}

dialog.addEventListener("click", ({ target }) => {
  const data = target.closest("button")?.dataset ?? {};
  if ("close" in data) dialog.close();
  if ("back" in data) goBack();
  if ("repeat" in data) repeat(target.closest(".pair"));
  if (data.fill) Object.assign(byId("operand"), { value: data.fill }).focus();
});
dialog.addEventListener("keydown", (event) => {
  if (event.key !== "Escape" || !behind) return;
  event.preventDefault();
  goBack();
});
dialog.addEventListener("change", ({ target }) => "who" in target.dataset && offerFor(target));
dialog.addEventListener("toggle", ({ target }) => target.querySelector("[open] > form .field input")?.focus(), true);

// The event comes a frame late, and the focus may have been put elsewhere by then.
dialog.addEventListener("close", () => {
  const focused = document.activeElement;
  if (!dialog.open && (focused === document.body || dialog.contains(focused))) refocus(opener);
});
