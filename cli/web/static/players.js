// The players' page. It sends nothing: the choice of "my character" stays in this browser.

import { follow, keepingPlace, parse } from "./live.js";

const table = document.getElementById("table");
let mine = remembered();

function remembered() {
  try {
    return localStorage.getItem("mine");
  } catch {
    return null; // storage is switched off
  }
}

function putMineFirst() {
  for (const button of table.querySelectorAll("[data-mine]")) {
    const chosen = button.dataset.mine === mine;
    const card = button.closest(".character");
    button.setAttribute("aria-pressed", chosen);
    card.classList.toggle("chosen", chosen);
    if (chosen) card.parentElement.prepend(card);
  }
}

function openMine() {
  table.querySelector(".chosen .sheet")?.setAttribute("open", "");
}

table.addEventListener("click", ({ target }) => {
  const key = target.dataset.mine;
  if (!key) return;
  mine = key === mine ? "" : key;
  putMineFirst();
  openMine();
  target.focus();
  try {
    localStorage.setItem("mine", mine);
  } catch {} // the choice then lasts until the page is closed
});

putMineFirst();
openMine();
follow((html) =>
  keepingPlace(() => {
    table.replaceChildren(parse(html));
    putMineFirst();
  }),
);
