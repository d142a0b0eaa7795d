/** Runs a program that Go compiled, with Go's own wasm_exec.js. */
class Runtime {
  #go = new Go();
  #memory;

  /** @param {Memory} memory */
  constructor(memory) {
    this.#memory = memory;
  }

  /** @param {Imports} page @returns {WebAssembly.Imports} */
  imports(page) {
    return { ...this.#go.importObject, page };
  }

  /** @param {WebAssembly.Instance} instance */
  run(instance) {
    this.#memory.source = /** @type {WebAssembly.Memory} */ (instance.exports.mem);
    void this.#go.run(instance);
  }

  /** @param {unknown} error */
  explain(error) {
    return `${error}\nThe browser's console may have the reason.`;
  }
}
