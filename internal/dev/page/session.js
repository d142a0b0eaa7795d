// The run, and the programs that play it in turn. The program's side is package devpage.

/**
 * @typedef {object} TimelineCalls
 * @property {(tick: number) => void} seek goes forwards only
 * @property {() => void} step
 * @property {() => void} idle
 * @property {() => void} giveRun calls keepRun
 */
/** @typedef {Machine & TimelineCalls} Program */
/** @typedef {{wasm: ArrayBuffer, rig: RigChoice}} Version */

/** A player whose machine can be replaced, so that a fault is not the end. */
class ForgivingPlayer extends Player {
  fault = "";

  /** @override @param {string} reason */
  showFault(reason) {
    this.fault ||= reason;
  }
}

class Session {
  tick = 0;
  end = 0;
  /** A game that waits goes on at the player's next press. @type {"playing" | "paused" | "waiting"} */
  mode = "playing";
  /** Why the game, or its newest version, stopped. */
  fault = "";
  /** Counts the faults, since one may come again in the same words. */
  faults = 0;
  /** The x, y, width and height of each area that the tick repainted. */
  repainted = new Int32Array();

  #player = new ForgivingPlayer();
  #printed = new Printed();
  #seed;
  #run = { name: "", text: "" };
  #unsent = false;
  /** @type {Program | undefined} */
  #program;
  /** The version that is being played. @type {Version | undefined} */
  #good;
  /** @type {Version | undefined} */
  #newest;
  /** The tick that a panic kept the game from finishing. A new version is tried on it. @type {number | undefined} */
  #failedTick;
  /** @type {number | undefined} */
  #sought;
  #held = 0;
  #work = Promise.resolve();

  /** @param {number} seed @param {{text: string, tick: number}} earlier the run of a page that was open before */
  constructor(seed, earlier) {
    this.#seed = seed;
    this.#run.text = earlier.text;
    this.tick = earlier.tick;
    if (earlier.text) this.mode = "waiting";
  }

  /** Carries on from the same tick with a new version, unless that cannot get so far. @param {Version} version */
  adopt(version) {
    return this.#inTurn(async () => {
      this.#newest = version;
      await this.send(); // in case the new version never returns
      await this.#tryNewest(this.#failedTick ?? this.tick);
    });
  }

  restart() {
    void this.#inTurn(async () => {
      this.#close();
      this.#run.text = "";
      this.tick = this.end = 0;
      this.#failedTick = undefined;
      if (this.mode === "waiting") this.mode = "playing";
      await this.#tryNewest(0);
    });
  }

  /** Of the ticks that are asked for while a program starts, only the last is visited. @param {number} tick */
  seek(tick) {
    this.mode = "paused";
    this.#sought = Math.max(tick, 0);
    void this.#inTurn(async () => {
      const sought = this.#sought;
      this.#failedTick = undefined;
      if (sought === undefined) return;
      if (sought < this.tick || !this.#program) await this.#reopen(sought);
      else this.#quietly(() => this.#call((program) => program.seek(sought)));
      if (this.#sought === sought) this.#sought = undefined;
    });
  }

  /** The tick that is shown, or soon will be. */
  get heading() {
    return this.#sought ?? this.tick;
  }

  /** Whether the newest version failed, so that an earlier one is being played. */
  get behind() {
    return Boolean(this.fault && this.#good && this.#good !== this.#newest);
  }

  step() {
    this.mode = "paused";
    void this.#inTurn(() => {
      this.#failedTick = undefined;
      this.#call((program) => program.step());
    });
  }

  togglePause() {
    this.mode = this.mode === "playing" ? "paused" : "playing";
  }

  /** The run as a replay file, which ends at the tick that is shown, or at the one that failed. */
  replay() {
    this.#call((program) => program.giveRun());
    const last = this.#failedTick ?? this.tick;
    const lines = this.#run.text.split("\n").filter((line) => line && !line.endsWith(" end") && !(parseInt(line) > last));
    return { name: `${this.#run.name}.replay`, text: [...lines, `${last} end\n`].join("\n") };
  }

  /** Gives the server the run, if it has changed. */
  async send() {
    if (!this.#unsent) return;
    this.#unsent = false;
    this.#call((program) => program.giveRun());
    await server.put(`run?tick=${this.tick}`, this.#run.text);
  }

  /** @param {() => Promise<void> | void} job */
  #inTurn(job) {
    this.#work = this.#work.then(job).catch((error) => void (this.fault = String(error)));
    return this.#work;
  }

  /** @param {() => void} job */
  #quietly(job) {
    this.#printed.hushed = true;
    job();
    this.#printed.hushed = false;
  }

  /** @param {number} tick */
  async #tryNewest(tick) {
    const version = this.#newest, before = this.tick;
    if (!version) return;
    this.fault = await this.#open(version, tick);
    if (!this.fault) {
      this.#good = version;
      this.#failedTick = undefined;
    } else if (this.#good) {
      await this.#open(this.#good, before);
    }
  }

  /** @param {number} tick */
  async #reopen(tick) {
    const version = this.#good ?? this.#newest;
    if (version) this.fault = await this.#open(version, tick) || this.fault;
  }

  #close() {
    this.#call((program) => program.giveRun());
    this.#program = undefined;
  }

  /** Starts a fresh program, and has it catch up. @param {Version} version @param {number} tick @returns its fault, if any */
  async #open({ wasm, rig }, tick) {
    this.#close();
    const hints = [...element("keys").childNodes];
    /** @type {Record<string, string>} */
    const texts = { run: this.#run.text, rigName: rig.name, rigText: rig.text };
    let started = false;
    this.#player.fault = this.#printed.text = "";
    this.#printed.hushed = tick > 0;
    const program = /** @type {Program} */ (await startMachine(wasm, this.#player, (memory) => ({
      givenNumber: (at, size) => ({ seed: this.#seed, held: this.#held, tick })[memory.text(at, size)],
      givenText(at, size, into, room) {
        const bytes = new TextEncoder().encode(texts[memory.text(at, size)]);
        memory.bytes(into, room).set(bytes.subarray(0, room));
        return bytes.length;
      },
      showTick: (now, end, at, edges) => {
        [this.tick, this.end, this.#unsent, started] = [now, end, true, true];
        this.repainted = new Int32Array(memory.bytes(at, 4 * edges).slice().buffer);
      },
      keepRun: (name, nameSize, at, size) => void (this.#run = { name: memory.text(name, nameSize), text: memory.text(at, size) }),
    })));
    this.#printed.hushed = false;
    if (this.#player.fault || !started) return this.#lastWords();
    for (const hint of hints) hint.remove();
    if (this.#player.muted) program.toggleMute();
    this.#program = program;
    this.#player.machine = this.#standInFor(program);
    element("message").hidden = true;
    return "";
  }

  #lastWords() {
    this.faults++;
    return this.#printed.crash || this.#player.fault || "The program ended without calling run.Play.";
  }

  /** After a fault, it goes back to the tick before. @param {(program: Program) => void} action */
  #call(action) {
    if (!this.#program) return;
    action(this.#program);
    if (!this.#player.fault) return;
    const failed = this.tick;
    this.#program = undefined;
    this.fault = this.#lastWords();
    this.mode = "paused";
    void this.#inTurn(async () => {
      await this.#reopen(Math.max(failed - 1, 0));
      this.#failedTick = failed;
    });
  }

  /** The machine that the player's controls see. It stays usable while programs come and go. @param {Program} first @returns {Machine} */
  #standInFor(first) {
    /** Input waits its turn, so none is lost while a program starts. @param {boolean} press @param {(program: Program) => void} action */
    const give = (press, action) => void this.#inTurn(() => {
      if (press && this.mode === "waiting") this.mode = "playing";
      this.#call(action);
    });
    return {
      ...first,
      frame: () => this.#call((program) => {
        if (this.mode !== "playing") return program.idle();
        this.#failedTick = undefined;
        program.frame();
      }),
      key: (key, down) => {
        give(down, (program) => program.key(key, down));
        void this.#inTurn(() => void (this.#held = down ? this.#held | key : this.#held & ~key));
      },
      point: (x, y, pressed) => give(pressed, (program) => program.point(x, y, pressed)),
      lift: () => give(false, (program) => program.lift()),
      pause: () => {
        if (this.mode === "playing") this.mode = "waiting";
      },
      toggleMute: () => this.#call((program) => program.toggleMute()),
    };
  }
}
