// What the tests put in place of a browser's clock, gamepad and speaker. standins_test.go is the other side.

/** @typedef {{Kind: number, Key: number, X: number, Y: number}} LoopEvent */

class StandIns {
  now = 0;
  pointerEvents = 0;
  /** @type {FrameRequestCallback[]} */
  #frames = [];
  /** @type {string[]} */
  #errors = [];
  /** @type {PointerEventInit | undefined} */
  #finger;

  /** @param {number} random */
  stopClock(random) {
    performance.now = () => this.now;
    window.requestAnimationFrame = (callback) => this.#frames.push(callback);
    Math.random = () => random;
    addEventListener("error", (event) => this.#errors.push(event.message));
    for (const name of ["pointerdown", "pointermove", "pointerup"]) addEventListener(name, () => this.pointerEvents++);
  }

  /** @param {number} millis */
  advance(millis) {
    this.now += millis;
    for (const callback of this.#frames.splice(0)) callback(this.now);
    if (this.#errors.length) throw new Error(this.#errors.join("\n"));
  }

  /** Returns how many ticks gave the picture that they should. @param {{Events: LoopEvent[] | null, Millis: number, Digest: string}[]} ticks */
  async playTicks(ticks) {
    const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
    const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    for (const [index, { Events, Millis, Digest }] of ticks.entries()) {
      for (const event of Events ?? []) this.#send(canvas, event);
      this.advance(Millis);
      const { width, height, data } = context.getImageData(0, 0, canvas.width, canvas.height);
      const sum = Array.from(new Uint8Array(await crypto.subtle.digest("SHA-256", data)), (byte) => byte.toString(16).padStart(2, "0"));
      if (`${width}x${height} ${sum.join("")}` !== Digest) return index;
    }
    return ticks.length;
  }

  /** @param {HTMLCanvasElement} canvas @param {LoopEvent} event */
  #send(canvas, { Kind, Key, X, Y }) {
    const kind = ["keydown", "keyup", "touch", "lift"][Kind];
    const code = ["Space", "KeyX", "ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "KeyP", "Escape"][Math.log2(Key)];
    if (kind === "touch") {
      const box = canvas.getBoundingClientRect(), scale = Math.min(box.width / canvas.width, box.height / canvas.height);
      const name = this.#finger ? "pointermove" : "pointerdown", mouse = 1;
      this.#finger = {
        pointerId: mouse,
        clientX: box.x + box.width / 2 + (X + 0.5 - canvas.width / 2) * scale,
        clientY: box.y + box.height / 2 + (Y + 0.5 - canvas.height / 2) * scale,
      };
      canvas.dispatchEvent(new PointerEvent(name, this.#finger));
    } else if (kind === "lift") {
      canvas.dispatchEvent(new PointerEvent("pointerup", this.#finger));
      this.#finger = undefined;
    } else {
      dispatchEvent(new KeyboardEvent(kind, { code }));
    }
  }

  plugInGamepad() {
    const gamepad = { mapping: "standard", axes: [0, 0, 0, 0], buttons: Array.from({ length: 17 }, () => ({ pressed: false })) };
    Object.assign(window, { gamepad });
    Object.assign(navigator, { getGamepads: () => [null, gamepad] });
  }

  /** Sets window.heard once anything but silence reaches the real speaker. */
  listen() {
    /** @type {(this: AudioNode, to: AudioNode) => AudioNode} */
    const connect = AudioNode.prototype.connect;
    Object.assign(AudioNode.prototype, {
      /** @this {AudioNode} @param {AudioNode} to */
      connect(to) {
        if (to instanceof AudioDestinationNode) {
          const ear = new AnalyserNode(this.context, { fftSize: 32768 }), samples = new Float32Array(ear.fftSize);
          connect.call(this, ear);
          setInterval(() => {
            ear.getFloatTimeDomainData(samples);
            if (samples.some((sample) => sample > 0.01)) Object.assign(window, { heard: true });
          }, 100);
        }
        return connect.call(this, to);
      },
    });
  }

  /** The speaker becomes window.audio, which goes by performance.now and lists each change of pitch in its notes. */
  replaceAudio() {
    const audio = {
      state: "running",
      sampleRate: 48000,
      /** @type {{hz: number, millis: number}[]} */
      notes: [],
      get currentTime() { return performance.now() / 1000; },
      async resume() { this.state = "running"; },
    };
    const gain = { cancelScheduledValues: () => gain, setValueAtTime: () => gain };
    const frequency = {
      cancelScheduledValues: () => frequency,
      /** @param {number} hz @param {number} time */
      setValueAtTime: (hz, time) => hz === audio.notes.at(-1)?.hz || audio.notes.push({ hz, millis: Math.round(time * 1000) }),
    };
    const node = { gain, frequency, connect: () => node, start() {} };
    /** @param {object} made */
    const maker = (made) => function () { return made; };
    Object.assign(window, { audio, AudioContext: maker(audio), OscillatorNode: maker(node), GainNode: maker(node) });
  }
}

if (!("standIns" in window)) Object.assign(window, { standIns: new StandIns() });
