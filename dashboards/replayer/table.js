// Draws the table as it stands after one step of a hand. Players' names only ever become text nodes.

const TAGGED = ["fold", "check", "call", "bet", "raise", "straddle", "muck"];
const STRONG = ["bet", "raise"];

function element(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children.filter(Boolean));
  return made;
}

function cardFace(card) {
  const face = element("span", `rb-card rb-${card[1]}`, card[0]);
  face.setAttribute("role", "img");
  face.setAttribute("aria-label", card);
  return face;
}

function cardRow(cards, size = 0, blank = "") {
  const blanks = Array.from({ length: Math.max(0, size - cards.length) }, () => element("span", `rb-card ${blank}`));
  return element("span", "rb-cards", ...cards.map(cardFace), ...blanks);
}

// Clockwise from the bottom, on an oval that is squarer the lower the power.
function place(node, turn, isBet) {
  const along = (value, power) => Math.sign(value) * Math.abs(value) ** power;
  const x = -Math.sin(2 * Math.PI * turn), y = Math.cos(2 * Math.PI * turn);
  const tallY = along(y, 0.8);
  const clearOfBoard = Math.abs(tallY) < 0.45 ? (tallY < -0.01 ? -0.45 : 0.45) : tallY;
  const where = {
    "--wide-x": along(x, 0.85), "--wide-y": along(y, 0.8),
    "--tall-x": along(x, 0.45), "--tall-y": isBet ? clearOfBoard : tallY,
  };
  for (const [name, value] of Object.entries(where)) node.style.setProperty(name, value.toFixed(3));
  return node;
}

function seatTag({ hand, at, step, spell }, player) {
  const seat = hand.seats[player];
  if (hand.hasResults && at === hand.steps.length - 1) {
    return seat.net && element("span", `rb-tag rb-${seat.up ? "gain" : "loss"}`, (seat.up ? "+" : "-") + spell(seat.net));
  }
  const last = hand.steps.slice(0, at + 1).findLast(
    (each) => each.player === player && each.stage === step.stage && TAGGED.includes(each.kind));
  return last && element("span", `rb-tag ${STRONG.includes(last.kind) ? "rb-strong" : ""}`, last.kind);
}

function holeCards({ hand, step, hidden }, player) {
  const cards = hidden && hand.hero >= 0 && player !== hand.hero ? [] : hand.seats[player].cards;
  const row = cardRow(cards, step.live.includes(player) ? hand.holeCards : 0, "rb-back");
  row.classList.toggle("rb-fan", hand.holeCards > 2);
  return element("div", "rb-hole", row);
}

function seatView(view, player) {
  const { hand, step, spell, hidden, acting } = view;
  const { name, position } = hand.seats[player];
  const live = step.live.includes(player), equity = !hidden && step.equity[player];
  const allIn = live && !step.stacks[player] && step.stage !== "result";
  const plate = element("div", "rb-plate",
    element("div", "rb-who", element("bdi", "rb-name", name), name !== position && element("span", "rb-position", position)),
    element("div", "rb-stack", allIn ? "All-in" : spell(step.stacks[player])),
    seatTag(view, player),
    equity && Object.assign(element("span", "rb-equity", equity), { title: "Equity" }),
    player === hand.seats.length - 1 && element("span", "rb-button", "D"));
  plate.title = name;
  const seat = element("div", "rb-seat", holeCards(view, player), plate);
  seat.classList.toggle("rb-hero", player === hand.hero);
  seat.classList.toggle("rb-folded", !live);
  seat.classList.toggle("rb-acting", player === acting);
  return seat;
}

function middleView({ step, spell }) {
  const boards = element("div", "rb-boards", ...step.boards.map((board) => cardRow(board, 5, "rb-slot")));
  boards.style.setProperty("--boards", step.boards.length);
  boards.classList.toggle("rb-many", step.boards.length > 2);
  const pots = step.pots.map((pot, number) => element("span", "", `${number ? "Side" : "Main"} ${spell(pot)}`));
  const total = element("div", "rb-pot", `Pot ${spell(step.pot)}`);
  total.style.visibility = step.pot ? "" : "hidden";
  return element("div", "rb-middle", total, boards, pots.length && element("div", "rb-pots", ...pots));
}

function drawTable(table, view) {
  const { hand, step, spell } = view;
  const bottom = hand.hero >= 0 ? hand.hero : hand.seats.length - 1;
  table.replaceChildren(element("div", "rb-felt"), middleView(view));
  hand.seats.forEach((_, player) => {
    const turn = (player - bottom) / hand.seats.length;
    table.append(place(seatView(view, player), turn, false));
    if (step.bets[player]) table.append(place(element("div", "rb-bet", spell(step.bets[player])), turn, true));
  });
}
