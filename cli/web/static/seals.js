// The seals of the sessions stay in the phone, which is what makes them evidence: the GM's file cannot take one back.

const place = `seals ${document.querySelector("[data-campaign]").dataset.campaign}`;

/** Remember the seals of a list of sessions, and add to it those that the campaign no longer has. */
export function keepSeals(list) {
  const listed = new Map([...list.querySelectorAll("code")].map((code) => [code.textContent, code.dataset.session]));
  let kept;
  try {
    kept = new Map([...JSON.parse(localStorage.getItem(place) ?? "[]"), ...listed]);
    localStorage.setItem(place, JSON.stringify([...kept]));
  } catch {
    return; // storage is switched off, so nothing is said to be kept
  }
  const lines = (seals) => seals.map(([seal, session]) => `${session}  ${seal}`);
  const missing = [...kept].filter(([seal]) => !listed.has(seal));
  const warning = list.querySelector("[data-missing]");
  warning.append(...lines(missing).map((textContent) => Object.assign(document.createElement("p"), { textContent })));
  warning.hidden = document.getElementById("broken").hidden = !missing.length;

  const copy = list.querySelector("[data-copy]");
  copy.href = `data:text/plain;charset=utf-8,${encodeURIComponent(`${lines([...kept]).join("\n")}\n`)}`;
  copy.hidden = !kept.size;
}
