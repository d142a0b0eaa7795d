/** Sounds notes as a square wave, one after another. */
class Speaker {
  /** @type {{context: AudioContext, pitch: AudioParam, volume: AudioParam} | undefined} */
  #voice;
  #hz = 0;
  #busyUntil = 0;

  /** A browser lets sound start, or go on after an interruption, only when the player does something or comes back. */
  constructor() {
    for (const name of ["keydown", "pointerdown", "pointerup", "touchend"]) addEventListener(name, () => this.wake(), true);
    document.addEventListener("visibilitychange", () => this.#voice && !document.hidden && this.wake());
  }

  wake() {
    if (!this.#voice && window.AudioContext) {
      const context = new AudioContext();
      const wave = new OscillatorNode(context, { type: "square" }), volume = new GainNode(context, { gain: 0 });
      wave.connect(volume).connect(context.destination);
      wave.start();
      this.#voice = { context, pitch: wave.frequency, volume: volume.gain };
    }
    if (this.#voice?.context.state !== "running") this.#voice?.context.resume().catch(() => {});
  }

  /** @param {number} hz or 0 for a rest @param {number} seconds @param {boolean} inTune whose rests keep their length */
  play(hz, seconds, inTune) {
    // A note is held a little past its end, so that a late tick leaves no gap.
    const lead = 0.03, linger = 0.04, maxBacklog = 0.25, loudness = 0.08;
    if (this.#voice?.context.state !== "running" || !(hz || this.#hz || inTune)) return;
    const { context: { currentTime, sampleRate }, pitch, volume } = this.#voice;
    const waits = this.#busyUntil - currentTime;
    const start = waits > 0 && waits < maxBacklog ? this.#busyUntil : currentTime + lead;
    const audible = hz > 0 && hz < sampleRate / 2;
    this.#hz = hz;
    this.#busyUntil = start + seconds;
    if (audible) pitch.cancelScheduledValues(start).setValueAtTime(hz, start);
    volume.cancelScheduledValues(start).setValueAtTime(audible ? loudness : 0, start).setValueAtTime(0, this.#busyUntil + linger);
  }
}
