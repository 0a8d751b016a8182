// The filter lives in the address, so that a link can set it and the back button restores it.
const form = document.getElementById("filter");
const { study, point } = form.elements;
const rows = [...document.querySelectorAll(".ledger tbody tr")];
const points = [...point.options];

const plain = text => text.normalize("NFKD").toLowerCase().replaceAll("-", " ");

function offerPoints() {
  point.replaceChildren(...points.filter(o => !o.value || o.dataset.study === study.value));
  point.value = "";
  point.disabled = point.options.length === 1;
}

function filter() {
  const chosen = [...new FormData(form)].filter(([, value]) => value);
  const matches = (row, [key, value]) => key === "words"
    ? plain(`${row.cells[0].textContent} ${row.cells[5].firstChild.textContent}`).includes(plain(value))
    : row.dataset[key] === value;
  for (const row of rows) row.hidden = !chosen.every(choice => matches(row, choice));
  for (const section of document.querySelectorAll(".study")) {
    section.hidden = !section.querySelector("tbody tr:not([hidden])");
  }
  const named = chosen.map(([key, value]) => `; ${key}: ${value}`).join("");
  document.getElementById("count").textContent = `${rows.filter(row => !row.hidden).length} of ${rows.length} claims${named}`;
  return new URLSearchParams(chosen);
}

const given = new URLSearchParams(location.search);
study.value = given.get("study") ?? "";
offerPoints();
for (const field of form.elements) field.value = given.get(field.name) ?? "";
filter();

form.onsubmit = event => event.preventDefault();
form.oninput = event => {
  if (event.target === study) offerPoints();
  history.replaceState(null, "", `?${filter()}#ledger`);
};
