// Where the network's nodes go. Nothing here is random: a book always gives the same picture.

/**
 * Set each node's x and y within the frame. A node's box, with its label, reaches `halfWidth`
 * to either side, `above` and `below`. A tie has the indices `a` and `b`, and a `weight`.
 */
function layOut(nodes, ties, frame) {
  const distances = socialDistances(nodes, ties);
  const attempts = [1, 2, 3, 4, 5, 6].map((turn) => leastStress(distances, turn));
  const { points } = attempts.reduce((best, next) => (next.stress < best.stress ? next : best));
  spread(nodes, alongWidestAxis(points), frame);
  separate(nodes, frame);
}

/** The shortest paths, where a tie is short if it is a large share of both ends' ties. */
function socialDistances(nodes, ties) {
  const strengths = nodes.map(() => 0);
  for (const { a, b, weight } of ties) {
    strengths[a] += weight;
    strengths[b] += weight;
  }
  const distances = nodes.map((_, i) => nodes.map((_, j) => (i === j ? 0 : Infinity)));
  for (const { a, b, weight } of ties) {
    const share = weight / Math.sqrt(strengths[a] * strengths[b]);
    const isWithinCircle = nodes[a].member.hue === nodes[b].member.hue;
    distances[a][b] = distances[b][a] = share ** -0.4 * (isWithinCircle ? 1 : 1.5);
  }
  distances.forEach((through, k) => {
    for (const row of distances) {
      through.forEach((onward, j) => (row[j] = Math.min(row[j], row[k] + onward)));
    }
  });
  const farthest = Math.max(1, ...distances.flat().filter(Number.isFinite));
  return distances.map((row) => row.map((distance) => Math.min(distance, 0.8 * farthest)));
}

/** Stress majorization, from a spiral whose shape depends on `turn`. */
function leastStress(distances, turn) {
  const points = distances.map((_, i) => ({
    x: Math.sqrt(i) * Math.cos(i * (turn + 0.4)),
    y: Math.sqrt(i) * Math.sin(i * (turn + 0.4)),
  }));
  let stress = 0;
  for (let round = 0; round < 120; round++) {
    stress = 0;
    points.forEach((point, i) => {
      let [x, y, total] = [0, 0, 0];
      points.forEach((other, j) => {
        if (i === j) return;
        const [dx, dy, wanted] = [point.x - other.x, point.y - other.y, distances[i][j]];
        const actual = Math.sqrt(dx * dx + dy * dy) || 1e-6;
        const weight = 1 / (wanted * wanted);
        x += weight * (other.x + (wanted * dx) / actual);
        y += weight * (other.y + (wanted * dy) / actual);
        total += weight;
        stress += weight * (actual - wanted) ** 2;
      });
      if (total) [point.x, point.y] = [x / total, y / total];
    });
  }
  return { points, stress };
}

/** Turn the points so that they are longest from side to side, as a screen is. */
function alongWidestAxis(points) {
  const mean = (of) => points.reduce((sum, point) => sum + of(point), 0) / points.length;
  const [x0, y0] = [mean((p) => p.x), mean((p) => p.y)];
  const covariance = mean((p) => (p.x - x0) * (p.y - y0));
  const excess = mean((p) => (p.x - x0) ** 2 - (p.y - y0) ** 2);
  const angle = Math.atan2(2 * covariance, excess) / 2;
  const [cos, sin] = [Math.cos(angle), Math.sin(angle)];
  return points.map(({ x, y }) => ({ x: x * cos + y * sin, y: y * cos - x * sin }));
}

/** Fill the frame, going part of the way to even spacing so that the centre is no knot. */
function spread(nodes, points, frame) {
  const margin = 0.07 + 0.5 / (nodes.length + 1);
  for (const [axis, size] of [["x", frame.width], ["y", frame.height]]) {
    const sorted = points.map((point) => point[axis]).sort((a, b) => a - b);
    const range = sorted.at(-1) - sorted[0];
    points.forEach(({ [axis]: value }, i) => {
      const even = sorted.indexOf(value) / (points.length - 1);
      const share = range > 1e-3 ? (0.7 * (value - sorted[0])) / range + 0.3 * even : 0.5;
      nodes[i][axis] = size * (margin + share * (1 - 2 * margin));
    });
  }
}

function keepInside(node, frame) {
  node.x = clamp(node.x, node.halfWidth, frame.width - node.halfWidth);
  node.y = clamp(node.y, node.above, frame.height - node.below);
}

/** Push overlapping boxes apart, each pair along the shorter way out. */
function separate(nodes, frame) {
  for (let round = 0, moved = true; moved && round < 500; round++) {
    moved = false;
    nodes.forEach((node, i) => {
      keepInside(node, frame);
      for (const other of nodes.slice(0, i)) {
        const [upper, lower] = node.y < other.y ? [node, other] : [other, node];
        const across = node.halfWidth + other.halfWidth - Math.abs(node.x - other.x);
        const down = upper.below + lower.above - (lower.y - upper.y);
        if (across <= 0 || down <= 0) continue;
        const [axis, overlap] = across < down ? ["x", across] : ["y", down];
        const push = (overlap / 2 + 0.5) * (node[axis] < other[axis] ? -1 : 1);
        node[axis] += push;
        other[axis] -= push;
        moved = true;
      }
    });
  }
}
