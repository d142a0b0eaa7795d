/** Makes the buttons that a phone shows work. @param {Player} player */
function wirePad(player) {
  for (const button of document.querySelectorAll("button")) {
    const key = keys[button.dataset.key ?? ""];
    if (!key) continue;
    button.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      button.setPointerCapture(event.pointerId);
      button.classList.add("down");
      player.controls.hold(`pad ${key}`, key);
    });
    button.addEventListener("lostpointercapture", () => {
      button.classList.remove("down");
      player.controls.hold(`pad ${key}`, 0);
    });
  }
  element("pad").addEventListener("contextmenu", (event) => event.preventDefault());
  element("sound").addEventListener("click", () => player.machine?.toggleMute());
  element("fullscreen").hidden = !document.fullscreenEnabled;
  element("fullscreen").addEventListener("click", () => {
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  });
}
