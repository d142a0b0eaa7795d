/** Makes the buttons that a phone shows work. @param {Player} player */
function wirePad(player) {
  const { controls } = player, buttons = element("pad").querySelectorAll("button");
  /** Back ends a round, so a stray touch must not press it. The style fills the button in the same time. */
  const backHoldMillis = 600;

  /**
   * Follows each thumb from where it lands on a surface until it lifts.
   * @param {HTMLElement} surface
   * @param {(x: number, y: number, held: number) => number} keyAt whose x and y run from -1 to 1 across the surface
   */
  const follow = (surface, keyAt) => {
    /** @type {Map<number, {key: number, timer?: number}>} */
    const thumbs = new Map();
    /** @param {number} id @param {number} key */
    const hold = (id, key) => {
      const thumb = thumbs.get(id);
      if (!thumb || key === thumb.key) return;
      thumb.key = key;
      clearTimeout(thumb.timer);
      if (key === keys.Back) thumb.timer = setTimeout(() => controls.hold(`thumb ${id}`, key), backHoldMillis);
      else controls.hold(`thumb ${id}`, key);
      for (const button of buttons) {
        if (surface.contains(button)) button.classList.toggle("down", [...thumbs.values()].some((other) => other.key === keyOf(button)));
      }
    };
    /** @param {PointerEvent} event */
    const move = ({ pointerId, clientX, clientY }) => {
      const { x, y, width, height } = surface.getBoundingClientRect();
      hold(pointerId, keyAt(2 * (clientX - x) / width - 1, 2 * (clientY - y) / height - 1, thumbs.get(pointerId)?.key ?? 0));
    };
    surface.addEventListener("pointerdown", (event) => {
      event.preventDefault();
      surface.setPointerCapture(event.pointerId);
      thumbs.set(event.pointerId, { key: 0 });
      move(event);
    });
    surface.addEventListener("pointermove", move);
    for (const name of /** @type {const} */ (["pointerup", "pointercancel"])) {
      surface.addEventListener(name, ({ pointerId }) => {
        hold(pointerId, 0);
        thumbs.delete(pointerId);
      });
    }
  };

  /** @param {HTMLElement} button */
  const keyOf = (button) => keys[button.dataset.key ?? ""];

  // The direction that is held counts for more, so that a thumb on a diagonal does not flutter between two.
  const cross = element("cross");
  follow(cross, (x, y, held) => lean(held & (keys.Left | keys.Right) ? x * 1.3 : x, held & (keys.Up | keys.Down) ? y * 1.3 : y, 0.2));
  for (const button of buttons) {
    const key = keyOf(button);
    if (key && !cross.contains(button)) follow(button, (x, y) => key === keys.Back && Math.hypot(x, y) > 2 ? 0 : key);
  }
  element("pad").addEventListener("contextmenu", (event) => event.preventDefault());
  element("sound").addEventListener("click", () => player.toggleMute());
  element("fullscreen").hidden = !document.fullscreenEnabled;
  element("fullscreen").addEventListener("click", () => {
    (document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
  });
}
