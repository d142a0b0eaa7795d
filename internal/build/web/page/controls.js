/** The console's keys, as loop.Key numbers them. @type {Record<string, number>} */
const keys = { A: 1, B: 2, Up: 4, Down: 8, Left: 16, Right: 32, Pause: 64, Back: 128 };

/** Keys go by their place on the keyboard, so WASD is a cross in any layout. @type {Record<string, number>} */
const keyboard = {
  ArrowUp: keys.Up, KeyW: keys.Up, ArrowDown: keys.Down, KeyS: keys.Down,
  ArrowLeft: keys.Left, KeyA: keys.Left, ArrowRight: keys.Right, KeyD: keys.Right,
  Space: keys.A, Enter: keys.A, NumpadEnter: keys.A, KeyZ: keys.A, KeyX: keys.B, KeyP: keys.Pause, Escape: keys.Back,
};

/** The buttons of a standard gamepad, by number. @type {Record<number, number>} */
const gamepadButtons = { 0: keys.A, 1: keys.B, 8: keys.Back, 9: keys.Pause, 12: keys.Up, 13: keys.Down, 14: keys.Left, 15: keys.Right };

/** Returns the one direction that something leans in most, or 0. @param {number} x @param {number} y @param {number} deadZone */
function lean(x, y, deadZone) {
  if (Math.max(Math.abs(x), Math.abs(y)) < deadZone) return 0;
  if (Math.abs(x) >= Math.abs(y)) return x > 0 ? keys.Right : keys.Left;
  return y > 0 ? keys.Down : keys.Up;
}

/** Merges the keyboard, the gamepads and the pointer into a machine's input. */
class Controls {
  #player;
  /** The key that each physical key or button holds down. @type {Map<string, number>} */
  #held = new Map();
  /** Is called whenever the player presses a key or touches the picture. @type {(() => void) | undefined} */
  onPlay;

  /** @param {Player} player */
  constructor(player) {
    this.#player = player;
    this.#listenToKeyboard();
    this.#listenToPointer(player.canvas);
    addEventListener("blur", () => this.lookAway());
    document.addEventListener("visibilitychange", () => document.hidden && this.lookAway());
    screen.orientation?.addEventListener("change", () => this.lookAway());
  }

  /** @param {string} source @param {number} key that it now holds, or 0 */
  hold(source, key) {
    const before = this.#held.get(source) ?? 0, machine = this.#player.machine;
    if (key === before) return;
    this.#held.delete(source);
    const others = [...this.#held.values()];
    if (before && !others.includes(before)) machine?.key(before, false);
    if (!key) return;
    if (others.includes(key)) machine?.key(key, false); // a second way to press it is a new press
    this.#held.set(source, key);
    machine?.key(key, true);
    this.#player.speaker.wake(); // a gamepad sends the speaker no event
    this.onPlay?.();
  }

  /** Pauses, and lets go of everything, since a page without the focus hears of no release. */
  lookAway() {
    for (const source of [...this.#held.keys()]) this.hold(source, 0);
    this.#player.machine?.pause();
  }

  pollGamepads() {
    const pads = document.hasFocus() ? navigator.getGamepads?.() ?? [] : []; // gamepads report to every page
    let down = 0;
    for (const pad of pads) {
      if (!pad) continue;
      down |= lean(pad.axes[0] ?? 0, pad.axes[1] ?? 0, 0.5);
      // On a pad of unknown make, the first axes and buttons are the best guess.
      for (const [number, button] of pad.buttons.slice(0, pad.mapping === "standard" ? undefined : 2).entries()) {
        if (button.pressed) down |= gamepadButtons[number] ?? 0;
      }
    }
    for (const key of Object.values(keys)) this.hold(`gamepad ${key}`, down & key);
  }

  #listenToKeyboard() {
    addEventListener("keydown", (event) => {
      if (event.ctrlKey || event.metaKey || event.altKey) return;
      if (event.code === "KeyM" && !event.repeat) this.#player.toggleMute();
      if (!(event.code in keyboard)) return;
      event.preventDefault();
      if (!event.repeat) this.hold(event.code, keyboard[event.code]);
    });
    addEventListener("keyup", (event) => this.hold(event.code, 0));
  }

  /** The latest pointer to go down is the game's one touch. @param {HTMLCanvasElement} canvas */
  #listenToPointer(canvas) {
    /** @type {number | undefined} */
    let touching;
    /** @param {PointerEvent} event @param {boolean} pressed */
    const report = (event, pressed) => {
      if (event.pointerId !== touching) return;
      if (!pressed) touching = undefined;
      // The picture is centred in the canvas, as large as fits.
      const { width, height, clientWidth, clientHeight } = canvas, scale = Math.min(clientWidth / width, clientHeight / height);
      const x = (event.offsetX - clientWidth / 2) / scale + width / 2, y = (event.offsetY - clientHeight / 2) / scale + height / 2;
      this.#player.machine?.point(Math.floor(x), Math.floor(y), pressed);
    };
    canvas.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      this.#player.machine?.lift(); // two thumbs in turn are two taps
      touching = event.pointerId;
      canvas.setPointerCapture(touching);
      report(event, true);
      this.onPlay?.();
    });
    canvas.addEventListener("pointermove", (event) => report(event, true));
    canvas.addEventListener("pointerup", (event) => report(event, false));
    canvas.addEventListener("pointercancel", () => {
      touching = undefined;
      this.#player.machine?.lift();
    });
  }
}
