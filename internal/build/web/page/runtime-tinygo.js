/** Runs a program that TinyGo compiled, and stands in for the little of a system that it needs. */
class Runtime {
  #memory;
  #printed = "";

  /** @param {Memory} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  /** @param {Imports} page @returns {WebAssembly.Imports} */
  imports(page) {
    const view = () => new DataView(this.#memory.buffer);
    /** @type {Imports} */
    const system = {
      // TinyGo prints a line at a time, as one piece.
      fd_write: (_file, piece) => {
        const line = this.#memory.text(view().getUint32(piece, true), view().getUint32(piece + 4, true));
        console.log(line.trimEnd());
        this.#printed = (this.#printed + line).slice(-2000);
      },
      clock_time_get: (_clock, _precision, at) => view().setBigUint64(at, BigInt(Date.now()) * 1000000n, true),
      proc_exit: (status) => { throw new Error(`The program ended with status ${status}.`); },
    };
    return {
      wasi_snapshot_preview1: system,
      env: { arc4random: () => Math.random() * 2 ** 32, __stdio_exit: () => {} },
      page: { ...page, stay: () => { throw this; } },
    };
  }

  /** @param {WebAssembly.Instance} instance */
  run(instance) {
    this.#memory.source = /** @type {WebAssembly.Memory} */ (instance.exports.memory);
    try {
      /** @type {() => void} */ (instance.exports._start)();
    } catch (thrown) {
      if (thrown !== this) throw thrown;
    }
  }

  /** @param {unknown} error */
  explain(error) {
    return /panic: [^]*/.exec(this.#printed)?.[0] ?? String(error);
  }
}
