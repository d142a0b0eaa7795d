/** Gives a canvas a size, and clears it. @param {string} id @param {number} width @param {number} height */
function blankCanvas(id, width, height) {
  const canvas = Object.assign(/** @type {HTMLCanvasElement} */ (element(id)), { width, height });
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/** Tints the repainted areas, and draws one line round those that touch. @param {Int32Array} areas @returns how many pixels they have */
function drawOutlines(areas) {
  const picture = /** @type {HTMLCanvasElement} */ (element("picture")), fineness = 2;
  const pen = blankCanvas("outlines", fineness * picture.width, fineness * picture.height);
  const inside = new Path2D(), grown = new Path2D(), line = 1 / fineness;
  let pixels = 0;
  for (let i = 0; i < areas.length; i += 4) {
    const [x, y, width, height] = areas.subarray(i, i + 4);
    inside.rect(x, y, width, height);
    grown.rect(x - line, y - line, width + 2 * line, height + 2 * line);
    pixels += width * height;
  }
  pen.scale(fineness, fineness);
  pen.fillStyle = "#f0f";
  pen.fill(grown);
  pen.globalCompositeOperation = "destination-out";
  pen.globalAlpha = 0.75;
  pen.fill(inside);
  return pixels;
}

/** Draws a bar for the worst tick under each column, and a line at the period. @param {Cost[]} costs @param {number} end */
function drawCosts(costs, end) {
  const { clientWidth: width, clientHeight: height } = element("costs"), pen = blankCanvas("costs", width, height);
  const period = Math.round(height * 0.7);
  for (let x = 0; x < width; x++) {
    const first = Math.floor(x * end / width), ticks = costs.slice(first, Math.max(first + 1, Math.floor((x + 1) * end / width)));
    const share = ticks.reduce((worst, cost) => Math.max(worst, cost.period && cost.cycles / cost.period), 0);
    pen.fillStyle = ticks.some((cost) => cost.late) ? "#ff5d5d" : "#58c98b";
    if (ticks.length && end) pen.fillRect(x, height, 1, -Math.max(1, share * period));
  }
  pen.fillStyle = "#9a9ab0";
  pen.fillRect(0, height - period, width, 1);
}
