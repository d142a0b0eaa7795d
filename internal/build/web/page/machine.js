// What the script and the compiled program call in each other. The program's side is package browser.

/**
 * @typedef {object} Machine
 * @property {() => void} frame runs the ticks that are due, and shows what they changed
 * @property {(key: number, down: boolean) => void} key
 * @property {(x: number, y: number, pressed: boolean) => void} point reports the pointer, in the picture's pixels
 * @property {() => void} lift
 * @property {() => void} pause
 * @property {() => boolean} retreat goes back to the menu or else pauses, if that is still to do
 * @property {() => void} toggleMute
 */

/**
 * @typedef {object} Viewer
 * @property {(picture: ImageData) => void} showPicture whose pixels are valid only during the call
 * @property {(title: string) => void} showTitle
 * @property {(status: string) => void} showStatus
 * @property {(key: string, action: string) => void} showKey is called at the start, for each key that does something
 * @property {(reason: string) => void} showFault after which the machine must not be called
 * @property {(hz: number, seconds: number, inTune: boolean) => void} playNote
 */

/** A program's memory, in which a string is an address and a size. */
class Memory {
  /** @type {WebAssembly.Memory | undefined} */
  source;

  get buffer() {
    return this.source?.buffer ?? new ArrayBuffer(0);
  }

  /** @param {number} at @param {number} size */
  bytes(at, size) {
    return new Uint8Array(this.buffer, at >>> 0, size);
  }

  /** @param {number} at @param {number} size */
  text(at, size) {
    return new TextDecoder().decode(this.bytes(at, size));
  }
}

/** @typedef {Record<string, (...values: number[]) => number | boolean | void>} Imports */

/** @param {Viewer} viewer @param {Memory} memory @returns {Imports} */
function pageImports(viewer, memory) {
  const missing = -1, blocked = -2;
  return {
    showPicture: (at, width, height) =>
      viewer.showPicture(new ImageData(new Uint8ClampedArray(memory.buffer, at >>> 0, 4 * width * height), width)),
    showTitle: (at, size) => viewer.showTitle(memory.text(at, size)),
    showStatus: (at, size) => viewer.showStatus(memory.text(at, size)),
    showKey: (key, keySize, at, size) => viewer.showKey(memory.text(key, keySize), memory.text(at, size)),
    showFault: (at, size) => viewer.showFault(memory.text(at, size)),
    warn: (at, size) => console.warn(memory.text(at, size)),
    playNote: (hz, seconds, inTune) => viewer.playNote(hz, seconds, Boolean(inTune)),
    millis: () => performance.now(),
    random: () => Math.random(),
    getItem(key, keySize, into, room) {
      try {
        const item = localStorage.getItem(memory.text(key, keySize));
        if (item === null) return missing;
        const bytes = new TextEncoder().encode(item);
        memory.bytes(into, room).set(bytes.subarray(0, room));
        return bytes.length;
      } catch {
        return blocked;
      }
    },
    setItem(key, keySize, at, size) {
      try {
        localStorage.setItem(memory.text(key, keySize), memory.text(at, size));
        return true;
      } catch {
        return false;
      }
    },
  };
}

/**
 * Starts a program. A crash in any later call goes to the viewer as a fault.
 * @param {BufferSource} wasm
 * @param {Viewer} viewer
 * @param {(memory: Memory) => Imports} [moreImports] for a program that has more to say than a Viewer hears
 * @returns {Promise<Machine>} with whatever else the program exports
 */
async function startMachine(wasm, viewer, moreImports) {
  const memory = new Memory(), runtime = new Runtime(memory);
  const page = { ...pageImports(viewer, memory), ...moreImports?.(memory) };
  const { instance } = await WebAssembly.instantiate(wasm, runtime.imports(page));
  /** @param {Function} call */
  const guarded = (call) => /** @param {number[]} values */ (...values) => {
    try {
      return call(...values);
    } catch (error) {
      viewer.showFault(runtime.explain(error));
    }
  };
  guarded(() => runtime.run(instance))();
  const calls = Object.entries(instance.exports).flatMap(([name, call]) => call instanceof Function ? [[name, guarded(call)]] : []);
  return Object.fromEntries(calls);
}
