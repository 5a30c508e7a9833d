// Small helpers for drawing on a canvas.

/** @import { Lens } from "./lens.js" */
/** @import { Spot } from "./view.js" */
/** @typedef {CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D} Pen */

export const TAU = 2 * Math.PI;

/** @param {HTMLCanvasElement} canvas */
export function penOf(canvas) {
  return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
}

/**
 * Empties a canvas that covers the stage, and readies it for drawing in CSS pixels.
 * @param {Pen} pen
 * @param {Lens} lens
 * @param {number} density
 */
export function wipe(pen, { width, height }, density) {
  const [across, down] = [Math.round(width * density), Math.round(height * density)];
  if (pen.canvas.width !== across || pen.canvas.height !== down) Object.assign(pen.canvas, { width: across, height: down });
  pen.setTransform(density, 0, 0, density, 0, 0);
  pen.clearRect(0, 0, width + 1, height + 1);
  pen.lineCap = pen.lineJoin = "round";
}

/**
 * @param {Pen} pen
 * @param {number} x
 * @param {number} y
 * @param {number} radius
 * @param {string | CanvasGradient} fill
 */
export function disc(pen, x, y, radius, fill) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, TAU);
  pen.fillStyle = fill;
  pen.fill();
}

/**
 * Adds to the current path a circle that lies on the ground.
 * @param {Pen} pen
 * @param {Spot} spot
 * @param {number} radius As a share of the spot's size.
 */
export function groundCircle(pen, { x, y, size, tilt }, radius) {
  pen.ellipse(x, y, radius * size * Math.max(tilt.z, 0.15), radius * size, Math.atan2(tilt.y, tilt.x), 0, TAU);
}

/**
 * Strokes the current path.
 * @param {Pen} pen
 * @param {number} width
 * @param {string | CanvasGradient} colour
 */
export function stroke(pen, width, colour) {
  pen.lineWidth = width;
  pen.strokeStyle = colour;
  pen.stroke();
}

/**
 * Adds a closed figure to the current path.
 * @param {Pen} pen
 * @param {{x: number, y: number}[]} corners
 */
export function outline(pen, corners) {
  corners.forEach(({ x, y }, index) => (index ? pen.lineTo(x, y) : pen.moveTo(x, y)));
  if (corners.length) pen.lineTo(corners[0].x, corners[0].y);
}

/**
 * @param {CanvasGradient} gradient
 * @param {Record<number, string>} colours By how far along it each is.
 */
export function graded(gradient, colours) {
  for (const [offset, colour] of Object.entries(colours)) gradient.addColorStop(Number(offset), colour);
  return gradient;
}

/**
 * Writes text centred on a point.
 * @param {Pen} pen
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {number} size
 * @param {string} colour
 */
export function write(pen, text, x, y, size, colour) {
  pen.font = `600 ${size}px system-ui, sans-serif`;
  pen.textAlign = "center";
  pen.fillStyle = colour;
  pen.fillText(text, x, y + 0.35 * size);
}

/**
 * A place's name as pictures have it: `l` is written `L`, so that it is not taken for `i` or `1`.
 * @param {string} name
 */
export function legible(name) {
  return name.replace("l", "L");
}
