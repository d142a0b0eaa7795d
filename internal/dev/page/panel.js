/** @param {string} id @param {string} text which is left alone if it is there already, so that it can be selected */
function write(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/** @param {number} number */
function figure(number) {
  return number.toLocaleString("en");
}

/** The controls and figures round the game. */
class Panel {
  connected = true;
  #session;
  #news;
  /** @type {Cost[]} */
  #costs = [];
  #costsDrawn = "";
  #outlining = false;
  /** @type {Int32Array | undefined} */
  #outlined;
  #dismissed = "";
  #slider = /** @type {HTMLInputElement} */ (element("timeline"));
  #rigs = /** @type {HTMLSelectElement} */ (element("rig"));

  /** @param {Session} session @param {News} news */
  constructor(session, news) {
    this.#session = session;
    this.#news = news;
    this.#rigs.append(...news.rigs.map((name) => new Option(name, name)));
    this.#rigs.value = news.rig.name;
    this.#listen();
    const frame = () => {
      requestAnimationFrame(frame);
      this.#show();
    };
    frame();
  }

  /** @param {News} news */
  hear(news) {
    if (news.rig.name !== this.#news.rig.name) this.#rigs.value = news.rig.name;
    if (news.building) this.#dismissed = "";
    this.#news = news;
    this.#costs = this.#costs.slice(0, news.costsFrom).concat(news.costs ?? []);
    this.#costsDrawn = "";
    this.connected = true;
  }

  #listen() {
    const session = this.#session;
    /** @type {Record<string, () => void>} */
    const actions = {
      restart: () => session.restart(),
      back: () => session.seek(session.heading - 1),
      play: () => session.togglePause(),
      step: () => session.step(),
      outline: () => (this.#outlining = !this.#outlining),
      save: () => this.#save(),
      dismiss: () => (this.#dismissed = session.faults + this.#problem),
    };
    for (const [id, action] of Object.entries(actions)) element(id).addEventListener("click", action);
    this.#slider.addEventListener("pointerdown", () => (session.mode = "paused"));
    this.#slider.addEventListener("input", () => session.seek(this.#slider.valueAsNumber));
    this.#rigs.addEventListener("change", () => void server.put("rig", this.#rigs.value));

    // A control that kept the focus would take the game's keys for its own.
    const letGo = () => document.activeElement instanceof HTMLElement && document.activeElement.blur();
    addEventListener("click", (event) => event.target instanceof Element && !event.target.closest("select") && letGo());
    addEventListener("change", letGo);
    /** @type {Record<string, string>} */
    const shortcuts = { "Shift+KeyR": "restart", "Comma": "back", "KeyK": "play", "Period": "step", "KeyO": "outline", "Control+KeyS": "save" };
    addEventListener("keydown", (event) => {
      const chord = (event.ctrlKey || event.metaKey ? "Control+" : "") + (event.shiftKey ? "Shift+" : "") + event.code;
      if (event.altKey || !(chord in shortcuts)) return;
      event.preventDefault();
      if (!event.repeat || ["back", "step"].includes(shortcuts[chord])) actions[shortcuts[chord]]();
    });
  }

  #save() {
    const { name, text } = this.#session.replay(), href = URL.createObjectURL(new Blob([text]));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    URL.revokeObjectURL(href);
  }

  get #problem() {
    return `${this.#news.problem}\n${ownTrace(this.#session.fault, this.#news.own)}`.trim();
  }

  #show() {
    const { tick, end, heading, mode } = this.#session, { building, rig } = this.#news;
    Object.assign(this.#slider, { max: end, value: heading });
    write("tick", `tick ${tick} of ${end}`);
    write("play", mode === "playing" ? "Pause" : "Play");
    const state = { playing: "", paused: "Paused: K plays on", waiting: "Press a key to play on" }[mode];
    write("state", !this.connected ? "pocketcade dev has stopped" : building ? "Building…" : state);
    write("cause", this.#problem);
    element("problem").hidden = !this.#problem || this.#dismissed === this.#session.faults + this.#problem;
    element("behind").hidden = !this.#news.outdated && !this.#session.behind;
    this.#showOutlines();
    document.documentElement.classList.toggle("rigged", rig.name !== "");
    if (rig.name) this.#showBoard();
  }

  #showOutlines() {
    element("outline").ariaPressed = String(this.#outlining);
    element("outlines").hidden = element("pixels").hidden = !this.#outlining;
    if (!this.#outlining || this.#outlined === this.#session.repainted) return;
    this.#outlined = this.#session.repainted;
    write("pixels", `${figure(drawOutlines(this.#outlined))} pixels`);
  }

  #showBoard() {
    const { board, problem } = this.#news, { tick, end } = this.#session, cost = this.#costs[tick - 1];
    /** @param {string} id @param {string} text @param {boolean} bad */
    const show = (id, text, bad) => {
      write(id, text);
      element(id).classList.toggle("bad", bad);
    };
    const waiting = board.notes ? "" : problem ? "The firmware waits for a game that compiles." : "Building the firmware…";
    show("flash", board.flash ? `flash ${figure(board.flash)} of ${figure(board.flashRoom)} bytes` : waiting, board.flash > board.flashRoom);
    show("ram", board.flash ? `RAM ${figure(board.ram)} of ${figure(board.ramRoom)} bytes` : "", board.ram > board.ramRoom);
    show("cycles", cost?.period ? `this tick ${figure(cost.cycles)} of ${figure(cost.period)} cycles` : "", Boolean(cost?.late));
    write("notes", board.notes);
    const drawing = `${end} ${element("costs").clientWidth}`;
    if (drawing === this.#costsDrawn) return;
    this.#costsDrawn = drawing;
    drawCosts(this.#costs, end);
    const late = this.#costs.filter((each) => each.late).length;
    show("late", this.#costs.length ? `${figure(late)} of ${figure(this.#costs.length)} ticks late` : "", late > 0);
  }
}
