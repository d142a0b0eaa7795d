// What the page and "pocketcade dev" tell each other. The server's side is site.go.

/** @typedef {{name: string, text: string}} RigChoice both empty for no rig */
/** @typedef {{cycles: number, period: number, late: boolean}} Cost of a tick on the board; its period is 0 until it is known */
/** @typedef {{flash: number, flashRoom: number, ram: number, ramRoom: number, notes: string}} Board */

/**
 * @typedef {object} News
 * @property {string} session differs each time that the command is run
 * @property {number} seed
 * @property {string} own what the paths of the game's own files start with
 * @property {string} build names the last program that compiled, or is empty
 * @property {boolean} building
 * @property {string} problem why the code does not compile, or the art does not convert
 * @property {boolean} outdated says that the files have changed since the build, and do not compile
 * @property {string[]} rigs
 * @property {RigChoice} rig
 * @property {Board} board
 * @property {number} costsFrom how many of the costs so far still hold
 * @property {Cost[] | null} costs those that follow
 */

const server = {
  /** @param {(news: News) => void} hear @param {() => void} lose */
  listen(hear, lose) {
    const stream = new EventSource("news");
    stream.addEventListener("message", (event) => hear(JSON.parse(event.data)));
    stream.addEventListener("error", lose);
  },

  /** Gives nothing if a later build has taken its place. @param {string} id */
  async build(id) {
    const reply = await fetch(`build/${id}`);
    return reply.ok ? reply.arrayBuffer() : undefined;
  },

  async run() {
    const reply = await fetch("run");
    return { text: await reply.text(), tick: Number(reply.headers.get("Tick")) };
  },

  /** The game plays on without the server, so a failure is no fault. @param {string} path @param {string} body */
  async put(path, body) {
    await fetch(path, { method: "PUT", body }).catch(() => {});
  },
};
