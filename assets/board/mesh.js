// The body of a solid of any shape, shaded pixel by pixel with a depth buffer, which also tells what it hides.
// It is drawn coarsely while it turns, as finely as the device keeps up with, and sharply once it rests.

/** @import { Point } from "./protocol.js" */
/** @import { Colours } from "./colours.js" */
/** @import { Pen } from "./ink.js" */
/** @import { Lens } from "./lens.js" */
/** @import { Body } from "./solid.js" */
/** @import { Surface } from "./surface.js" */
import { channels } from "./colours.js";
import { clamp, dot, unit } from "./space.js";

const SHADES = 256;
const LIGHT = unit([-0.42, 0.55, 0.72]);
/** The normal that mirrors the light into the eye. */
const GLINT = unit([LIGHT[0], LIGHT[1], LIGHT[2] + 1]);
/** How many pixels the stage may have while it turns, at least and at most, and when it rests. */
const [FEWEST, MOST, AT_REST] = [60_000, 700_000, 2_400_000];
/** The time in each frame that the body may take. */
const BUDGET_MS = 4;

/** @implements {Body} */
export class Mesh {
  #pen;
  #closed;
  #vertices;
  #corners;
  /** Each vertex in the picture: its x, y, depth and shade. */
  #seen;
  #palette;
  #image = new ImageData(1, 1);
  #pixels = new Uint32Array(1);
  #depths = new Float32Array(1);
  /** Picture pixels to a CSS pixel. */
  #density = 1;
  #whileTurning = 160_000;
  /** How long a picture has lately taken. */
  #ms = BUDGET_MS / 1.5;

  /**
   * @param {Surface} surface
   * @param {Colours} colours
   * @param {Pen} pen
   */
  constructor(surface, { night, day }, pen) {
    const { vertices, corners } = surface.facets();
    this.#pen = pen;
    this.#closed = surface.closed;
    this.#vertices = vertices;
    this.#corners = Uint16Array.from(corners);
    this.#seen = new Float32Array(4 * vertices.length);
    const shades = Array.from({ length: SHADES }, (_, shade) => [...channels(night, day, shade / SHADES), 255]);
    this.#palette = new Uint32Array(Uint8Array.from(shades.flat()).buffer);
  }

  /** @type {Body["paint"]} */
  paint(lens, axes) {
    const began = performance.now();
    this.#draw(lens, axes, Math.min(Math.sqrt(this.#whileTurning / (lens.width * lens.height)), 2));
    this.#ms += (Math.min(performance.now() - began, 2 * BUDGET_MS) - this.#ms) / 8;
    if (this.#ms > BUDGET_MS || this.#ms < BUDGET_MS / 2) {
      this.#whileTurning = clamp(this.#whileTurning * (this.#ms > BUDGET_MS ? 0.7 : 1.4), FEWEST, MOST);
      this.#ms = BUDGET_MS / 1.5;
    }
  }

  /** @type {Body["sharpen"]} */
  sharpen(lens, axes) {
    this.#draw(lens, axes, Math.min(Math.sqrt(AT_REST / (lens.width * lens.height)), 2 * lens.sharpest));
  }

  /** @type {Body["covers"]} */
  covers(x, y, depth) {
    const { width, height } = this.#image;
    const column = Math.floor(x * this.#density);
    const row = Math.floor(y * this.#density);
    return column >= 0 && column < width && row >= 0 && row < height && this.#depths[row * width + column] > depth;
  }

  /**
   * @param {Lens} lens
   * @param {Point[]} axes
   * @param {number} density
   */
  #draw(lens, axes, density) {
    const [width, height] = [Math.ceil(lens.width * density), Math.ceil(lens.height * density)];
    if (width !== this.#image.width || height !== this.#image.height) {
      Object.assign(this.#pen.canvas, { width, height });
      this.#image = new ImageData(width, height);
      this.#pixels = new Uint32Array(this.#image.data.buffer);
      this.#depths = new Float32Array(width * height);
    }
    this.#density = density;
    this.#pixels.fill(0);
    this.#depths.fill(-Infinity);
    this.#project(lens, axes);
    const corners = this.#corners;
    for (let n = 0; n < corners.length; n += 3) this.#fill(4 * corners[n], 4 * corners[n + 1], 4 * corners[n + 2]);
    this.#pen.putImageData(this.#image, 0, 0);
  }

  /**
   * @param {Lens} lens
   * @param {Point[]} axes
   */
  #project({ x, y, scale, width, height }, [right, up, eye]) {
    const [across, down] = [this.#image.width / width, this.#image.height / height];
    const [light, glint] = [LIGHT, GLINT].map(
      (way) => /** @type {Point} */ ([0, 1, 2].map((n) => way[0] * right[n] + way[1] * up[n] + way[2] * eye[n])),
    );
    const seen = this.#seen;
    let n = 0;
    for (const { at, normal } of this.#vertices) {
      const facing = dot(normal, eye);
      const side = this.#closed || facing >= 0 ? 1 : -1;
      const lit = (1 + side * dot(normal, light)) / 2;
      const shine = Math.max(side * dot(normal, glint), 0) ** 16;
      const edge = 1 - Math.abs(facing);
      seen[n++] = (x + dot(at, right) * scale) * across;
      seen[n++] = (y - dot(at, up) * scale) * down;
      seen[n++] = dot(at, eye);
      seen[n++] = SHADES * (0.04 + 0.56 * lit * lit * lit + 0.22 * shine + 0.12 * edge * edge * edge);
    }
  }

  /**
   * Fills a triangle, row by row. Its corners are offsets into `#seen`.
   * @param {number} a
   * @param {number} b
   * @param {number} c
   */
  #fill(a, b, c) {
    const seen = this.#seen;
    const ax = seen[a], ay = seen[a + 1];
    const bx = seen[b] - ax, by = seen[b + 1] - ay;
    const cx = seen[c] - ax, cy = seen[c + 1] - ay;
    const area = bx * cy - by * cx;
    if (area === 0 || (area > 0 && this.#closed)) return;

    // Depth and shade each change at a steady rate across the triangle, and down it.
    const bz = seen[b + 2] - seen[a + 2], cz = seen[c + 2] - seen[a + 2];
    const bs = seen[b + 3] - seen[a + 3], cs = seen[c + 3] - seen[a + 3];
    const depthAcross = (bz * cy - cz * by) / area, depthDown = (cz * bx - bz * cx) / area;
    const shadeAcross = (bs * cy - cs * by) / area, shadeDown = (cs * bx - bs * cx) / area;

    const high = seen[a + 1] <= seen[b + 1] ? (cy < 0 ? c : a) : cy < by ? c : b;
    const low = seen[a + 1] > seen[b + 1] ? (cy >= 0 ? c : a) : cy >= by ? c : b;
    const middle = a + b + c - high - low;
    const { width, height } = this.#image;
    const pixels = this.#pixels, depths = this.#depths, palette = this.#palette;
    const lastRow = Math.min(Math.ceil(seen[low + 1] - 0.5), height);
    for (let row = Math.max(Math.ceil(seen[high + 1] - 0.5), 0); row < lastRow; row++) {
      const y = row + 0.5;
      const one = crossing(seen, high, low, y);
      const other = y < seen[middle + 1] ? crossing(seen, high, middle, y) : crossing(seen, middle, low, y);
      const first = Math.max(Math.ceil(Math.min(one, other) - 0.5), 0);
      const end = row * width + Math.min(Math.ceil(Math.max(one, other) - 0.5), width);
      let depth = seen[a + 2] + depthAcross * (first + 0.5 - ax) + depthDown * (y - ay);
      let shade = seen[a + 3] + shadeAcross * (first + 0.5 - ax) + shadeDown * (y - ay);
      for (let pixel = row * width + first; pixel < end; pixel++, depth += depthAcross, shade += shadeAcross) {
        if (depth > depths[pixel]) {
          depths[pixel] = depth;
          pixels[pixel] = palette[shade & (SHADES - 1)];
        }
      }
    }
  }
}

/**
 * The x at which the side from one vertex down to another is at `y`.
 * @param {Float32Array} seen
 * @param {number} from
 * @param {number} to
 * @param {number} y
 */
function crossing(seen, from, to, y) {
  return seen[from] + ((seen[to] - seen[from]) * (y - seen[from + 1])) / (seen[to + 1] - seen[from + 1]);
}
