// The controls and the log. It follows table.js in one module.

const PACE = 1100; // milliseconds a step
const DECISIONS = ["fold", "check", "call", "bet", "raise"];
const KEYS = { ArrowLeft: "back", ArrowRight: "next", Home: "first", End: "last", " ": "play" };
const KEEPS_ITS_KEYS = "input, textarea, select, canvas, [contenteditable], [role=slider], [role=tab], [role=listbox]";

const choices = { bigBlinds: false, hidden: false }; // carried from one hand to the next
const places = new WeakMap(); // where each replayer had got to, should it be given the same hand again
let listening = null; // of several replayers on a page, the one that the keys steer

class Replayer {
  constructor(root, hand) {
    Object.assign(this, { root, hand, timer: null, text: JSON.stringify(hand) });
    const place = places.get(root);
    this.at = place?.text === this.text ? place.at : hand.start;
  }

  get hidden() { return choices.hidden || !this.hand.hasResults; }
  get end() { return this.hidden ? this.hand.decided : this.hand.steps.length - 1; }
  get unitIndex() { return choices.bigBlinds ? this.hand.units.length - 1 : 0; }
  part(selector) { return this.root.querySelector(selector); }
  spell = (amount) => this.hand.amounts[amount][this.unitIndex];

  first() { this.go(this.hand.start); }
  back() { this.go(this.at - 1); }
  next() { this.go(this.at + 1); }
  last() { this.go(this.end); }
  unit() { choices.bigBlinds = !choices.bigBlinds; this.show(this.at); }
  hide() { choices.hidden = !choices.hidden; this.show(this.at); }
  go(at) { this.stop(); this.show(at); }
  stop() { clearInterval(this.timer); this.timer = null; }

  play() {
    if (this.timer) return this.go(this.at);
    this.timer = setInterval(() => this.show(this.at + 1), PACE);
    this.show(this.at < this.end ? this.at + 1 : this.hand.start);
  }

  show(wanted) {
    const { hand, spell } = this;
    const at = (this.at = Math.max(hand.start, Math.min(wanted, this.end)));
    if (at === this.end) this.stop();
    places.set(this.root, { text: this.text, at });
    const step = hand.steps[at], coming = DECISIONS.includes(hand.steps[at + 1]?.kind) ? hand.steps[at + 1] : null;
    this.part(".rb-title").textContent = hand.title;
    drawTable(this.part(".rb-table"), { hand, at, step, spell, hidden: this.hidden, acting: coming?.player });
    this.part(".rb-prompt").replaceChildren(...this.sentence(step), element("small", "", this.outlook(coming)));
    this.drawControls();
    this.drawLog();
  }

  sentence(step) {
    const who = step.player >= 0 && element("bdi", step.player === this.hand.hero ? "rb-mine" : "", this.hand.seats[step.player].name);
    const aside = step.kind === "board" ? `pot ${this.spell(step.pot)}` : step.holding;
    const parts = [who && element("b", "", who), step.says[this.unitIndex], step.cards.length && cardRow(step.cards)];
    return [...parts, aside && element("span", "rb-aside", aside)].filter(Boolean).flatMap((part) => [part, " "]);
  }

  outlook(coming) {
    if (!coming) return this.hidden && this.at === this.end ? "The result is hidden." : "";
    const { name } = this.hand.seats[coming.player], { price } = coming;
    if (!price) return `${name} to act`;
    return `${name} to act: ${this.spell(price.call)} to call and win ${this.spell(price.win)}. Pot odds ${price.odds}.`;
  }

  drawControls() {
    const { hand, at } = this, button = (name) => this.part(`[data-do=${name}]`);
    const pressed = { play: Boolean(this.timer), unit: choices.bigBlinds, hide: choices.hidden };
    for (const [name, state] of Object.entries(pressed)) button(name).setAttribute("aria-pressed", state);
    button("unit").hidden = hand.units.length < 2;
    button("hide").hidden = !hand.hasResults;
    const streets = ["preflop", "flop", "turn", "river"].map((street) => {
      const opens = hand.steps.findIndex((step) => step.stage === street);
      const jump = element("button", "", street[0].toUpperCase() + street.slice(1));
      jump.disabled = opens < 0 || opens > (this.hidden ? at : this.end);
      jump.dataset.go = opens;
      jump.setAttribute("aria-pressed", hand.steps[at].stage === street);
      return jump;
    });
    this.part(".rb-streets").replaceChildren(...streets);
  }

  drawLog() {
    const log = this.part(".rb-log"), { steps } = this.hand;
    const lines = steps.slice(0, this.hidden ? this.at + 1 : undefined).map((step, at) => {
      const line = element("li", at > this.at ? "rb-ahead" : "", ...this.sentence(step));
      line.classList.toggle("rb-break", at > 0 && step.stage !== steps[at - 1].stage);
      line.setAttribute("aria-current", at === this.at);
      line.dataset.go = at;
      return line;
    });
    log.replaceChildren(...lines);
    log.scrollTop = lines[this.at].offsetTop - log.clientHeight / 2;
  }

  onClick = (event) => {
    listening = this;
    const chosen = event.target.closest("[data-do], [data-go]")?.dataset;
    if (chosen?.do) this[chosen.do]();
    else if (chosen) this.go(Number(chosen.go));
  };

  // The arrows work anywhere on the page. Keys that also scroll it work only while the pointer is on the replayer.
  onKey = (event) => {
    const command = KEYS[event.key], [target] = event.composedPath();
    if (!command || listening !== this || event.altKey || event.ctrlKey || event.metaKey) return;
    if (target.closest?.(KEEPS_ITS_KEYS) || !this.root.offsetParent) return;
    if (!event.key.startsWith("Arrow") && !this.root.matches(":hover, :focus-within")) return;
    if (command === "play" && target.matches?.("button:focus-visible")) return;
    event.preventDefault();
    this[command]();
  };
}

// Shows `hand` in the markup of replayer.html, and returns a function that lets go of it.
function mountReplayer(root, hand) {
  root.unmount?.();
  const replayer = (listening = new Replayer(root, hand)), listeners = new AbortController();
  root.addEventListener("click", replayer.onClick, { signal: listeners.signal });
  document.addEventListener("keydown", replayer.onKey, { signal: listeners.signal });
  replayer.show(replayer.at);
  root.unmount = () => { replayer.stop(); listeners.abort(); };
  return root.unmount;
}
