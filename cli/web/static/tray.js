// The seats on the GM's page. Its forms are sent as any other of that page.

import { follow, parse, refocus } from "./live.js";

const tray = document.getElementById("tray");
const title = document.title;
let drawn = new Map();

follow((html) => {
  const focused = document.activeElement;
  const typed = [...tray.querySelectorAll("input[id]")].filter((input) => input.value !== input.defaultValue);
  const pieces = new Map([...parse(html).children].map((piece) => [piece.outerHTML, drawn.get(piece.outerHTML) ?? piece]));
  for (const [source, piece] of drawn) if (!pieces.has(source)) piece.remove();
  [...pieces.values()].forEach((piece, place) => piece.parentNode === tray || tray.insertBefore(piece, tray.children[place] ?? null));
  drawn = pieces;

  // One player's dice arrive while the GM types another's.
  for (const { id, value } of typed) Object.assign(document.getElementById(id) ?? {}, { value });
  refocus(focused);
  const waiting = tray.querySelectorAll(".proposal").length;
  document.title = waiting ? `(${waiting}) ${title}` : title;
}, "tray/live");
