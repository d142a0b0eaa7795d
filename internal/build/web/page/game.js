/**
 * Gives the browser's Back a step to take in the page. Only playing adds that step to the
 * history, and Back goes on out if the machine has no use for it, so nobody is kept here.
 * @param {Player} player
 */
function catchBack(player) {
  player.controls.onPlay = () => history.state || history.pushState("playing", "");
  addEventListener("popstate", () => history.state || player.machine?.retreat() || history.back());
}

async function playGame() {
  const player = new Player();
  wirePad(player);
  catchBack(player);
  try {
    if (!window.WebAssembly || !window.DecompressionStream) throw "This browser is too old. One from 2023 or later will do.";
    await player.start(await unpack("program"));
    player.showKey("F11", "full screen");
  } catch (error) {
    player.showFault(String(error));
  }
}

void playGame();
