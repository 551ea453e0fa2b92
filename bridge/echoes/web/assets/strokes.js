// Drawing on a Masyu board. A stroke shows at once, and is sent as one command when it ends.
//
// The board's `data-strokes` lists its lines, crosses and walls. A cell is [row, column]. A segment
// is named by the sum of its two cells, as in "4,7": twice its midpoint.

// The pointer leaves a cell only this far from its centre, so that a wobble draws nothing.
const GRIP = 0.68;
const SAMPLES_A_CELL = 5;
const DOUBLE_MS = 400;
const WAYS = { "-1,0": "north", "1,0": "south", "0,-1": "west", "0,1": "east" };

let stroke = null; // under the pointer now
let unanswered = []; // sent, but not yet in the server's picture
let lastTap = {};

export default function listen() {
  paint();
  const listening = new AbortController();
  const on = (type, act) => addEventListener(type, act, { signal: listening.signal });
  on("pointerdown", begin);
  on("pointermove", follow);
  on("pointerup", end);
  on("pointercancel", abandon);
  on("echoes-drawn", paint);
  on("contextmenu", (event) => event.target.closest("[data-strokes]") && event.preventDefault());
  return () => listening.abort();
}

function begin(event) {
  // A second finger means zooming or scrolling.
  if (!event.isPrimary) return abandon();
  const floor = event.target.closest("[data-strokes]");
  const picture = event.target.closest("svg");
  const scrolling = floor?.dataset.tool === "scroll" && event.pointerType === "touch";
  if (!floor || !picture || scrolling || event.button === 1 || window.echoesTab.redrawing()) return;
  const point = place(picture, event);
  const crossing = event.button === 2 || floor.dataset.tool === "cross";
  const onStone = event.button === 0 && event.target.closest("[data-command]");
  stroke = { floor, picture, point, cell: point.map(Math.round), crossing, onStone, steps: [] };
  stroke.pointer = event.pointerId;
}

function follow(event) {
  if (stroke?.pointer !== event.pointerId) return;
  if (!event.buttons) return end(event); // it was let go outside the window
  const moves = event.getCoalescedEvents?.() ?? [];
  for (const move of moves.length ? moves : [event]) glide(place(stroke.picture, move));
  // Captured, a stroke that ends on its first stone is no click on that stone.
  if (stroke.heading) stroke.floor.setPointerCapture(event.pointerId);
  paint();
}

// A fast pointer skips cells, so follow the straight line between its reports.
function glide(to) {
  const from = stroke.point;
  const board = read(stroke.floor);
  const samples = Math.ceil(Math.hypot(to[0] - from[0], to[1] - from[1]) * SAMPLES_A_CELL);
  for (let sample = 1; sample <= samples; sample++) {
    const point = from.map((start, axis) => start + ((to[axis] - start) * sample) / samples);
    const { way, distance } = leaning(stroke.cell, point);
    if (distance > GRIP) step(board, way);
  }
  stroke.point = to;
}

function leaning(cell, point) {
  const [down, right] = point.map((value, axis) => value - cell[axis]);
  const way = Math.abs(down) > Math.abs(right) ? [Math.sign(down), 0] : [0, Math.sign(right) || 1];
  return { way, distance: Math.max(Math.abs(down), Math.abs(right)) };
}

// The first segment decides whether the whole stroke draws or erases.
function step(board, way) {
  const from = stroke.cell;
  const to = sum(from, way);
  Object.assign(stroke, { cell: to, heading: WAYS[way] });
  if (!board.isFloor(from) || !board.isFloor(to)) return;
  const segment = String(sum(from, to));
  const present = (stroke.crossing ? board.crosses : board.lines).has(segment);
  stroke.tool ??= present ? "erase" : stroke.crossing ? "mark" : "draw";
  if (present !== (stroke.tool === "erase")) return;
  stroke.steps.push({ from, to, segment, way: WAYS[way] });
  apply(board, stroke.tool, segment);
}

function end(event) {
  if (stroke?.pointer !== event.pointerId) return;
  if (stroke.heading) arrive();
  else if (!stroke.onStone) tap(event);
  if (stroke.steps.length) {
    unanswered.push({ ...stroke, number: window.echoesTab.post(stroke.floor, command(stroke)) });
  }
  abandon();
}

// Let go just inside the cell ahead, a stroke reaches it. A slip to the side still draws nothing.
function arrive() {
  const { way, distance } = leaning(stroke.cell, stroke.point);
  if (distance > 0.5 && WAYS[way] === stroke.heading) step(read(stroke.floor), way);
}

// A tap near the border between two cells is a stroke across it.
function tap({ timeStamp }) {
  const { way, distance } = leaning(stroke.cell, stroke.point);
  const segment = String(sum(stroke.cell, sum(stroke.cell, way)));
  const doubled = segment === lastTap.segment && timeStamp - lastTap.timeStamp < DOUBLE_MS;
  if (distance < 0.2 || doubled) return;
  lastTap = { segment, timeStamp };
  step(read(stroke.floor), way);
}

function abandon() {
  stroke = null;
  paint();
}

// As a player would type it: "draw 0 1 east 2 south 1".
function command({ tool, steps }) {
  const words = [];
  steps.forEach(({ from, way }, index) => {
    const joined = String(steps[index - 1]?.to) === String(from);
    if (!joined) words.push(tool, ...from);
    if (joined && words.at(-2) === way) words.push(words.pop() + 1);
    else words.push(way, 1);
  });
  return words.join(" ");
}

// The server's board, with the strokes that it has not seen yet.
function read(floor) {
  const { size, walls, lines, crosses } = JSON.parse(floor.dataset.strokes);
  const names = (pairs) => new Set(pairs.map(([one, other]) => String(sum(one, other))));
  const rock = new Set(walls.map(String));
  const isFloor = (cell) =>
    cell.every((value, axis) => value >= 0 && value < size[axis]) && !rock.has(String(cell));
  const board = { isFloor, lines: names(lines), crosses: names(crosses) };
  unanswered = unanswered.filter(({ number }) => window.echoesTab.awaits(number));
  for (const { tool, steps } of stroke ? [...unanswered, stroke] : unanswered) {
    for (const { segment } of steps) apply(board, tool, segment);
  }
  return board;
}

function apply({ lines, crosses }, tool, segment) {
  lines.delete(segment);
  crosses.delete(segment);
  ({ draw: lines, mark: crosses })[tool]?.add(segment);
}

function paint() {
  const floor = document.querySelector("[data-strokes]");
  if (!floor) return;
  const { lines, crosses } = read(floor);
  const trace = (selector, segments, shape) => {
    const midpoints = [...segments].map((name) => name.split(",").map((twice) => twice / 2));
    floor.querySelector(selector).setAttribute("d", midpoints.map(shape).join(""));
  };
  trace(".masyu-lines", lines, ([y, x]) => (y % 1 ? `M${x} ${y - 0.5}v1` : `M${x - 0.5} ${y}h1`));
  trace(".masyu-crosses", crosses, ([y, x]) => `M${x} ${y}m-.1-.1l.2.2m0-.2l-.2.2`);
}

function place(picture, { clientX, clientY }) {
  const { x, y } = new DOMPoint(clientX, clientY).matrixTransform(picture.getScreenCTM().inverse());
  return [y, x];
}

function sum(one, other) {
  return [one[0] + other[0], one[1] + other[1]];
}
