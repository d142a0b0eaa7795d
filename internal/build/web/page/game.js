async function playGame() {
  const player = new Player();
  wirePad(player);
  try {
    if (!window.DecompressionStream) throw "This browser is too old. One from 2023 or later will do.";
    await player.start(await unpack("program"));
    player.showKey("F11", "full screen");
  } catch (error) {
    player.showFault(String(error));
  }
}

void playGame();
