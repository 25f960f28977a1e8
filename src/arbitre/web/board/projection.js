// Between the table's coordinates (y up; inches or hexes) and the drawing's (y down, the viewer's edge below).

const HEX_RADIUS = 1;
const HEX_HEIGHT = Math.sqrt(3) * HEX_RADIUS;

export class Projection {
  /**
   * @param {Table} table
   * @param {boolean} flipped Whether the table is seen from its top edge.
   */
  constructor(table, flipped) {
    const [across, up] = table.size;
    this.size = table.size;
    this.hexes = table.grid === "hex";
    this.flipped = flipped;
    this.width = this.hexes ? (1.5 * across + 0.5) * HEX_RADIUS : across;
    this.height = this.hexes ? (up + 0.5) * HEX_HEIGHT : up;
  }

  /**
   * @param {Point} point
   * @returns {Point}
   */
  toDrawing([a, b]) {
    const [x, y] = this.hexes
      ? [(1.5 * a + 1) * HEX_RADIUS, (b + 0.5 + Math.abs(a % 2) / 2) * HEX_HEIGHT]
      : [a, b];
    return this.flipped ? [this.width - x, y] : [x, this.height - y];
  }

  /**
   * The place on the table that is drawn at a spot.
   * @param {Point} spot
   * @returns {Point}
   */
  toTable(spot) {
    const [x, y] = this.flipped ? [this.width - spot[0], spot[1]] : [spot[0], this.height - spot[1]];
    if (!this.hexes) return [Math.round(x * 100) / 100, Math.round(y * 100) / 100];
    const left = Math.floor((x / HEX_RADIUS - 1) / 1.5);
    /** @type {Point[]} */
    const [one, other] = [left, left + 1].map((column) => [
      column,
      Math.floor(y / HEX_HEIGHT - Math.abs(column % 2) / 2),
    ]);
    return drawnLength(this.toDrawing(one), spot) <= drawnLength(this.toDrawing(other), spot) ? one : other;
  }

  /**
   * A facing as it is drawn, or the reverse.
   * @param {number} degrees
   */
  drawnFacing(degrees) {
    return (degrees + (this.flipped ? 540 : 360)) % 360;
  }

  /** The smallest turn that the table knows. */
  get smallestTurn() {
    return this.hexes ? 60 : 1;
  }

  /**
   * The facing of a piece at `from` that looks at a spot of the drawing.
   * @param {Point} from
   * @param {Point} spot
   */
  facing(from, spot) {
    const [x, y] = this.toDrawing(from);
    const degrees = (Math.atan2(spot[0] - x, y - spot[1]) * 180) / Math.PI;
    return this.drawnFacing(Math.round(degrees / this.smallestTurn) * this.smallestTurn);
  }

  /** @returns {Point[]} */
  everyHex() {
    const [across, up] = this.size;
    return Array.from({ length: across * up }, (_, index) => [index % across, Math.floor(index / across)]);
  }

  /**
   * The path round an area given as a polygon or as hexes.
   * @param {Area} area
   */
  outline({ polygon = [], hexes = [] }) {
    const rings = [
      polygon.map((point) => this.toDrawing(point)),
      ...hexes.map((hex) => hexagon(this.toDrawing(hex))),
    ];
    return rings.map(closedPath).join("");
  }
}

/**
 * @param {Point} centre
 * @returns {Point[]}
 */
export function hexagon([x, y], radius = HEX_RADIUS) {
  return [0, 1, 2, 3, 4, 5].map((corner) => {
    const angle = (corner * Math.PI) / 3;
    return [x + radius * Math.cos(angle), y + radius * Math.sin(angle)];
  });
}

/** @param {Point[]} points */
export function closedPath(points) {
  return points.length ? `M${points.map(([x, y]) => `${x.toFixed(3)} ${y.toFixed(3)}`).join("L")}Z` : "";
}

/**
 * @param {Point} from
 * @param {Point} to
 */
export function drawnLength(from, to) {
  return Math.hypot(to[0] - from[0], to[1] - from[1]);
}
