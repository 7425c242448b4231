// Draws markup from dashboards.drawing, sorts its tables, and reports what is clicked.
export default function ({ parentElement, data, setTriggerValue }) {
  const root = parentElement.querySelector(".rb");
  if (root.drawn !== data.html) {
    const scrolled = root.querySelector(".sheet")?.scrollTop ?? 0;
    root.innerHTML = root.drawn = data.html;
    if (root.order) sort(root, ...root.order);
    const sheet = root.querySelector(".sheet");
    if (sheet) {
      sheet.scrollTop = scrolled;
      reveal(sheet);
    }
  }
  root.onclick = ({ target }) => {
    const header = target.closest(".sortable th");
    const part = target.closest("[data-open], [data-pick]");
    if (header) {
      root.order = [header.cellIndex, header.getAttribute("aria-sort") === "descending"];
      sort(root, ...root.order);
    } else if (part) {
      setTriggerValue("click", { open: part.dataset.open, pick: part.dataset.pick });
    }
  };
  root.onkeydown = (event) => event.key === "Enter" && event.target.click();
}

// Streamlit sends a note when its field loses the focus, which Escape would close the dialog without doing.
function keepNote({ key, target }) {
  if (key === "Escape" && target.matches("textarea")) target.blur();
}
window.addEventListener("keydown", keepNote, true);

function reveal(sheet) {
  const line = sheet.querySelector(".chosen");
  const below = line ? line.offsetTop - sheet.scrollTop : null;
  if (line && (below < 30 || below > sheet.clientHeight - line.offsetHeight)) {
    sheet.scrollTop = line.offsetTop - sheet.clientHeight / 2;
  }
}

function sort(root, column, ascending) {
  const table = root.querySelector(".sortable");
  if (!table?.tHead.rows[0].cells[column]) return;
  for (const header of table.tHead.rows[0].cells) header.removeAttribute("aria-sort");
  table.tHead.rows[0].cells[column].setAttribute("aria-sort", ascending ? "ascending" : "descending");
  const lines = [...table.tBodies[0].rows];
  const numeric = lines.some((line) => line.cells[column].dataset.sort);
  lines.sort((first, second) => {
    const [a, b] = [first.cells[column], second.cells[column]];
    if (numeric && !(a.dataset.sort && b.dataset.sort)) return !a.dataset.sort - !b.dataset.sort; // blanks last
    const rising = numeric
      ? a.dataset.sort - b.dataset.sort
      : a.textContent.localeCompare(b.textContent, undefined, { numeric: true });
    return ascending ? rising : -rising;
  });
  table.tBodies[0].append(...lines);
}
