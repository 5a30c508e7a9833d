// The shape of a solid board: a smooth surface through its holes, in the solid's own space.

/** @import { Board, Place, Point } from "./protocol.js" */
import { add, cross, dot, length, mean, scale, subtract, unit } from "./space.js";

/** A point of the surface. @typedef {{at: Point, normal: Point}} Vertex */

/** About how many triangles make a body look smooth. */
const FACETS = 2400;
/** With fewer holes than this, a solid whose corners lie on a ball is taken to be meant as a cube or the like. */
const FEWEST_ON_BALL = 12;

export class Surface {
  /** @param {Board} board */
  constructor(board) {
    const middle = mean(board.points);
    const points = board.points.map((point) => subtract(point, middle));
    const distances = points.map(length);
    this.closed = board.closed;
    this.faces = board.faces;
    this.radius = Math.max(...distances);
    this.isBall = board.closed && points.length >= FEWEST_ON_BALL && Math.min(...distances) > 0.98 * this.radius;
    /** @type {Vertex[]} */
    this.holes = points.map((at, place) => ({ at, normal: this.isBall ? unit(at) : board.normals[place] }));
    this.triangles = board.faces.flatMap((face) => face.slice(2).map((last, n) => [face[0], face[n + 1], last]));
    /** How much room each hole has: it is less where holes crowd, as inside a ring. */
    this.rooms = points.map(() => 1.1);
    for (const [one, other] of board.links) {
      const room = Math.max(1.15 * length(subtract(points[one], points[other])), 0.3);
      for (const place of [one, other]) this.rooms[place] = Math.min(this.rooms[place], room);
    }
  }

  /**
   * A point among some holes. It is lifted towards their tangent planes, so that it lies on a curve.
   * @param {Place[]} places
   * @param {number[]} [shares] They add up to 1, and are equal if left out.
   * @returns {Vertex}
   */
  among(places, shares = places.map(() => 1 / places.length)) {
    const corners = places.map((place) => this.holes[place]);
    /** @type {(of: (corner: Vertex) => Point) => Point} */
    const sum = (of) => corners.map(of).reduce((total, part, n) => add(total, part, shares[n]), [0, 0, 0]);
    const flat = sum(({ at }) => at);
    if (this.isBall) return { at: scale(unit(flat), this.radius), normal: unit(flat) };
    const lift = sum(({ at, normal }) => scale(normal, dot(subtract(at, flat), normal)));
    // A one-sided band has a seam across which its normals turn over.
    const agreeing = sum(({ normal }) => (this.closed || dot(normal, corners[0].normal) >= 0 ? normal : scale(normal, -1)));
    return { at: add(flat, lift, 0.55), normal: unit(agreeing) };
  }

  /**
   * The edge of the ground that belongs to a hole: through the middles of its lines and of its faces.
   * @param {Place} place
   */
  cellRound(place) {
    const sides = this.faces.flatMap((face) => {
      const index = face.indexOf(place);
      return index < 0 ? [] : [{ face, ends: [face[(index + 1) % face.length], face[(index + face.length - 1) % face.length]] }];
    });
    const ends = sides.flatMap((side) => side.ends);
    const atEdge = ends.find((end) => ends.indexOf(end) === ends.lastIndexOf(end));
    const cell = atEdge === undefined ? [] : [this.holes[place], this.among([place, atEdge])];
    for (let next = atEdge ?? ends[0]; ; ) {
      const index = sides.findIndex((side) => side.ends.includes(next));
      if (index < 0) return cell;
      const [{ face, ends: [one, other] }] = sides.splice(index, 1);
      next = one === next ? other : one;
      cell.push(this.among(face), this.among([place, next]));
    }
  }

  /** The surface cut into small triangles: three indexes into `vertices` for each. */
  facets() {
    const cuts = Math.min(Math.max(Math.floor(Math.sqrt(FACETS / this.triangles.length)), 2), 8);
    /** @type {Vertex[]} */
    const vertices = [];
    /** @type {Map<string, number>} */
    const made = new Map();
    /** @type {number[]} */
    const corners = [];
    for (const triangle of this.triangles) {
      /** @type {(i: number, j: number) => number} */
      const corner = (i, j) => {
        const parts = [cuts - i - j, i, j];
        const key = parts.flatMap((part, n) => (part ? [`${triangle[n]}:${part}`] : [])).sort().join();
        const index = made.get(key) ?? vertices.push(this.among(triangle, parts.map((part) => part / cuts))) - 1;
        made.set(key, index);
        return index;
      };
      for (let i = 0; i < cuts; i++) {
        for (let j = 0; i + j < cuts; j++) {
          corners.push(corner(i, j), corner(i + 1, j), corner(i, j + 1));
          if (i + j + 1 < cuts) corners.push(corner(i + 1, j), corner(i + 1, j + 1), corner(i, j + 1));
        }
      }
    }
    return { vertices, corners };
  }

  /**
   * How squarely a hole is seen from a direction: 1 head on, 0 edge on, and less from behind or if something is in
   * the way.
   * @param {Place} place
   * @param {Point} eye
   */
  exposure(place, eye) {
    const { at, normal } = this.holes[place];
    const facing = this.closed ? dot(normal, eye) : Math.abs(dot(normal, eye));
    if (facing <= 0 || this.isBall) return facing;
    // The faces lie inside the smooth surface, so a second ray keeps the view clear of what bulges from them.
    const beside = add(at, normal, 0.45 * Math.sign(dot(normal, eye)));
    const blocked = this.triangles.some(
      (triangle) => !triangle.includes(place) && (this.#meets(at, eye, triangle) || this.#meets(beside, eye, triangle)),
    );
    return blocked ? -0.2 : facing;
  }

  /**
   * How much of its extent lies along the line of sight, where it cannot be seen: a third for a ball from any side, and
   * for a ring more from its edge than from above.
   * @param {Point} eye
   */
  foreshortening(eye) {
    /** @type {(of: (at: Point) => number) => number} */
    const sum = (of) => this.holes.reduce((total, { at }) => total + of(at), 0);
    return sum((at) => dot(at, eye) ** 2) / sum((at) => dot(at, at));
  }

  /**
   * Whether a ray meets a triangle.
   * @param {Point} from
   * @param {Point} way
   * @param {Place[]} triangle
   */
  #meets(from, way, triangle) {
    const a = subtract(this.holes[triangle[0]].at, from);
    const b = subtract(this.holes[triangle[1]].at, from);
    const c = subtract(this.holes[triangle[2]].at, from);
    const side = dot(a, cross(b, c));
    return side * dot(way, cross(a, b)) > 0 && side * dot(way, cross(b, c)) > 0 && side * dot(way, cross(c, a)) > 0;
  }
}
