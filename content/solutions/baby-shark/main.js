// #region STEPS
// Changes of row and column: up, left, right, down.
const STEPS = [[-1, 0], [0, -1], [0, 1], [1, 0]];
// #endregion

const text = require('fs').readFileSync(0, 'utf8');
const numbers = text.trim().split(/\s+/).map(Number);
const n = numbers.shift();
const board = [];
for (let r = 0; r < n; r++) board.push(numbers.splice(0, n));
let size = 2, eaten = 0, seconds = 0;

// #region board
// @write-board
function findShark() {
  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      // @find
      if (board[r][c] === 9) {
        // The 9 is a position, not a fish.
        // @erase
        board[r][c] = 0;
        return [r, c];
      }
    }
  }
}
// #endregion

// #region passing
function inside(r, c) {
  return 0 <= r && r < n && 0 <= c && c < n;
}

// @write-passing
function canPass(fish) {
  // @can-pass
  return fish <= size;
}
// #endregion

// #region eating
// @write-eating
function canEat(fish) {
  // @can-eat
  return fish !== 0 && fish < size;
}
// #endregion

// #region distance
// @write-distance
function findFood() {
  // -1 means that the search has not been there.
  const dist = board.map(() => Array(n).fill(-1));
  // @begin
  dist[sharkR][sharkC] = 0;
  // @begin
  const queue = [[sharkR, sharkC]];
  // The front of the queue is at this index.
  let head = 0;
  const food = [];
  let nearest = -1;
  // @loop
  while (head < queue.length) {
    // @pop
    const [r, c] = queue[head++];
    // Stop once every cell this near has been found.
    // @enough
    if (dist[r][c] === nearest) break;
    // @way
    for (const [dr, dc] of STEPS) {
      const nr = r + dr, nc = c + dc;
      // #region checks
      // @edge
      if (!inside(nr, nc)) continue;
      // @seen
      if (dist[nr][nc] !== -1) continue;
      // @wall
      if (!canPass(board[nr][nc])) continue;
      // #endregion
      // @mark
      dist[nr][nc] = dist[r][c] + 1;
      // @push
      queue.push([nr, nc]);
      if (canEat(board[nr][nc])) {
        // @food
        food.push([nr, nc]);
        nearest = dist[nr][nc];
      }
    }
  }
  return [food, nearest];
}
// #endregion

// #region ties
// @write-ties
function breakTie(food) {
  // Compare by row first, then by column.
  // @tie
  food.sort((a, b) => a[0] - b[0] || a[1] - b[1]);
  return food[0];
}
// #endregion

// #region meal
// @write-meal
function eat(r, c, distance) {
  // Eating itself takes no time.
  // @clock
  seconds += distance;
  // @eat
  board[r][c] = 0;
  sharkR = r;
  sharkC = c;
}
// #endregion

// #region growth
// @write-growth
function grow() {
  eaten++;
  if (eaten === size) {
    // @grow
    size++;
    // @restart
    eaten = 0;
  }
}
// #endregion

// #region stopping
// @write-stopping
function hunt() {
  while (true) {
    const [food, distance] = findFood();
    // Ask the search: some fish are out of reach.
    // @none
    if (food.length === 0) {
      // @stop
      return seconds;
    }
    const [r, c] = breakTie(food);
    // @target
    eat(r, c, distance);
    grow();
  }
}
// #endregion

let [sharkR, sharkC] = findShark();
console.log(hunt());
