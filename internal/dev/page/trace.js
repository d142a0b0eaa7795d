/** Cuts Go's trace of a panic down to the game's own lines. @param {string} fault @param {string} own their paths' start */
function ownTrace(fault, own) {
  const [cause, ...traces] = fault.split(/\n+goroutine \d+ /);
  const calls = [...traces.join("\n").matchAll(/^(?:.*\/)?[^.\n]*\.(.+)\(.*\)\n\t(.+\.go:\d+)/gm)];
  const lines = calls.filter(([, , place]) => place.startsWith(own)).map(([, name, place]) => `${place.slice(own.length)} in ${name}`);
  if (lines.length > 1 && lines.at(-1)?.endsWith(" in main")) lines.pop(); // that is only run.Play
  return [cause.trim(), ...lines.slice(0, 12)].join("\n");
}

/** Listens to what Go's programs print, which is all that a crash outside a tick leaves behind. */
class Printed {
  text = "";
  /** Keeps the console from hearing a game's println again for each tick that is replayed. */
  hushed = false;

  constructor() {
    /** @type {{writeSync: (file: number, bytes: Uint8Array) => number}} */
    const files = Reflect.get(globalThis, "fs"), write = files.writeSync.bind(files);
    files.writeSync = (file, bytes) => {
      this.text = (this.text + new TextDecoder().decode(bytes)).slice(-20000);
      return this.hushed ? bytes.length : write(file, bytes);
    };
  }

  /** Go's own last words, if it had some. */
  get crash() {
    return /^(panic|fatal error): [^]*/m.exec(this.text)?.[0] ?? "";
  }
}
