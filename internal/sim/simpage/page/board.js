// The simulated board's page. The program's side is in the folder program.

/**
 * @typedef {object} BoardCalls
 * @property {() => void} reset
 * @property {() => boolean} send takes the message for the serial port, if there is room
 */

/** Shows a text, and marks the button that opens the panes where they are shut. @param {HTMLElement} place @param {string} text */
function report(place, text) {
  place.textContent = text;
  place.hidden = !text;
  element("open").classList.toggle("troubled", Boolean(element("panes").querySelector(":is(p, li, #crash):not([hidden])")));
}

/** @param {boolean} open */
function openPanes(open) {
  element("panes").classList.toggle("open", open);
  element("open").ariaExpanded = String(open);
  element("open").textContent = open ? "Close" : "Serial";
}

/** Keeps the end of what the board has sent, and lays it out once a frame however much comes. */
class SerialPane {
  #text = "";
  #stale = false;

  /** @param {string} text */
  add(text) {
    const mostKept = 20000, pane = element("serial");
    this.#text = (this.#text + text).slice(-mostKept);
    if (this.#stale) return;
    this.#stale = true;
    queueMicrotask(() => {
      const following = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 20;
      pane.textContent = this.#text;
      if (following) pane.scrollTop = pane.scrollHeight;
      this.#stale = false;
    });
  }
}

/** Says so while the board's time passes more slowly than the real one. */
class Speedometer {
  #since = 0;
  #last = -Infinity;
  #simulated = 0;

  /** @param {number} millis that have passed on the board */
  count(millis) {
    const span = 3000, asleep = 1000, enough = 0.9, now = performance.now();
    this.#simulated += millis;
    const slept = now - this.#last > asleep; // as a hidden tab does
    this.#last = now;
    if (!slept && now - this.#since < span) return;
    const share = slept ? 1 : this.#simulated / (now - this.#since);
    report(element("slow"), share < enough ? `This computer cannot keep up: the board runs at ${Math.round(100 * share)}% of its real speed.` : "");
    this.#since = now;
    this.#simulated = 0;
  }
}

/** Hides the pad's buttons that the rig lacks. @param {number} controls with a bit for each key */
function fitPad(controls) {
  for (const button of element("pad").querySelectorAll("button")) {
    const key = keys[button.dataset.key ?? ""];
    if (key) button.hidden = key === keys.Back || !(controls & key);
  }
  element("cross").hidden = !(controls & (keys.Up | keys.Down | keys.Left | keys.Right));
}

/** @param {Machine & BoardCalls} board @param {(line: string) => boolean} send */
function wireBoard(board, send) {
  element("reset").addEventListener("click", () => {
    element("complaints").replaceChildren();
    report(element("crash"), "");
    openPanes(false);
    board.reset();
  });
  element("open").addEventListener("click", () => openPanes(!element("panes").classList.contains("open")));
  const line = /** @type {HTMLInputElement} */ (element("line"));
  // Typing is not playing. A release still goes through, for a key that was held before.
  element("panes").addEventListener("keydown", (event) => event.stopPropagation());
  element("picture").addEventListener("pointerdown", () => line.blur());
  line.addEventListener("input", () => line.setCustomValidity(""));
  element("sender").addEventListener("submit", (event) => {
    event.preventDefault();
    if (send(`${line.value}\n`)) {
      line.value = "";
    } else {
      line.setCustomValidity("The board has not read the lines before this one.");
      line.reportValidity();
    }
  });
  addEventListener("pagehide", () => board.pause());
}

async function playBoard() {
  const player = new Player(), serial = new SerialPane(), speedometer = new Speedometer();
  element("name").textContent = document.title;
  wirePad(player);
  try {
    if (!window.WebAssembly || !window.DecompressionStream) throw "This browser is too old. One from 2023 or later will do.";
    let message = new Uint8Array(await unpack("parcel"));
    const board = /** @type {Machine & BoardCalls} */ (await player.start(await unpack("program"), (memory) => ({
      messageSize: () => message.length,
      copyMessage: (into) => memory.bytes(into, message.length).set(message),
      showControls: fitPad,
      showSerial: (at, size) => serial.add(memory.text(at, size)),
      showComplaint: (at, size) => report(element("complaints").appendChild(document.createElement("li")), memory.text(at, size)),
      showUnsaved: (at, size) => report(element("unsaved"), memory.text(at, size)),
      showCrash(at, size) {
        report(element("crash"), `${memory.text(at, size)}\nReset starts the board again.`);
        openPanes(true);
      },
      countTime: (millis) => speedometer.count(millis),
    })));
    if (!player.machine) return;
    wireBoard(board, (line) => {
      message = new TextEncoder().encode(line);
      return board.send();
    });
  } catch (error) {
    player.showFault(String(error));
  }
}

void playBoard();
