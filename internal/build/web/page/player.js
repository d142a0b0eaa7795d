/** @param {string} id */
function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}

/** Shows one machine at a time in the page, and gives it the player's controls. @implements {Viewer} */
class Player {
  /** @type {Machine | undefined} */
  machine;
  canvas = /** @type {HTMLCanvasElement} */ (element("picture"));
  speaker = new Speaker();
  controls = new Controls(this);
  muted = false;

  constructor() {
    const frame = () => {
      requestAnimationFrame(frame);
      this.controls.pollGamepads();
      this.machine?.frame();
    };
    requestAnimationFrame(frame);
  }

  /** @param {BufferSource} wasm @param {(memory: Memory) => Imports} [moreImports] */
  async start(wasm, moreImports) {
    element("message").hidden = true;
    const machine = await startMachine(wasm, this, moreImports);
    if (element("message").hidden) this.machine = machine;
    if (this.muted) this.machine?.toggleMute();
    return machine;
  }

  toggleMute() {
    if (!this.machine) return;
    this.muted = !this.muted;
    this.machine.toggleMute();
    element("sound").textContent = this.muted ? "Sound off" : "Sound on";
    element("sound").classList.toggle("off", this.muted);
  }

  /** @param {ImageData} picture */
  showPicture(picture) {
    if (this.canvas.width !== picture.width) this.canvas.width = picture.width;
    if (this.canvas.height !== picture.height) this.canvas.height = picture.height;
    this.canvas.getContext("2d")?.putImageData(picture, 0, 0);
  }

  /** @param {string} title */
  showTitle(title) {
    document.title = title;
  }

  /** @param {string} status */
  showStatus(status) {
    element("status").textContent = status;
  }

  /** @param {string} key @param {string} action */
  showKey(key, action) {
    const hint = element("keys").appendChild(document.createElement("span"));
    hint.append(Object.assign(document.createElement("b"), { textContent: key }), ` ${action}`);
  }

  /** @param {string} reason */
  showFault(reason) {
    this.machine = undefined;
    element("message").textContent = `The game has stopped.\n\n${reason}`;
    element("message").hidden = false;
  }

  /** @param {number} hz @param {number} seconds @param {boolean} inTune */
  playNote(hz, seconds, inTune) {
    this.speaker.play(hz, seconds, inTune);
  }
}
