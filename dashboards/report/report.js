// Draws the charts and ties the list of hands to the replayer. It follows the replayer's code in one module.

const PAPER_WIDTH = 700; // pixels across a printed page; report.css says the same

const charts = [...document.querySelectorAll(".chart")];
for (const chart of charts) {
  const { data, layout } = JSON.parse(chart.dataset.figure);
  Plotly.newPlot(chart, data, { ...layout, dragmode: false }, CHART_CONFIG); // so that a finger scrolls the page
}

// A chart does not follow the paper's width by itself.
addEventListener("beforeprint", () => {
  for (const chart of charts) {
    const share = chart.closest(".pairs") ? 0.48 : 1;
    Plotly.relayout(chart, { width: share * PAPER_WIDTH });
  }
});
addEventListener("afterprint", () => {
  for (const chart of charts) Plotly.relayout(chart, { width: null });
});

const hands = JSON.parse(document.getElementById("hand-data")?.textContent ?? "[]");
for (const { steps } of hands) steps.forEach((changes, at) => { steps[at] = { ...steps[at - 1], ...changes }; });

function replay(number) {
  mountReplayer(document.querySelector(".rb-replayer"), hands[number]);
  for (const line of document.querySelectorAll("tr[data-pick]")) line.classList.toggle("chosen", line.dataset.pick === number);
}

function pick(event) {
  const picked = event.target.closest("[data-pick]");
  if (!picked) return;
  replay(picked.dataset.pick);
  document.getElementById("replay").scrollIntoView({ block: "nearest" });
}

if (hands.length) replay("0");
addEventListener("click", pick);
addEventListener("keydown", (event) => event.key === "Enter" && pick(event));
