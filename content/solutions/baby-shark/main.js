const WATER = 0;
const SHARK_MARK = 9;
const STEPS = [
  [-1, 0], // up
  [0, -1], // left
  [0, 1], // right
  [1, 0], // down
];

const text = require('fs').readFileSync(0, 'utf8');
const numbers = text.trim().split(/\s+/).map(Number);
const n = numbers.shift();
const board = Array.from({ length: n }, () => numbers.splice(0, n));

// #region board
function placeShark() {
  const shark = { cell: null, size: 2, eaten: 0, seconds: 0 };
  for (let row = 0; row < n; row++) {
    for (let column = 0; column < n; column++) {
      if (board[row][column] === SHARK_MARK) {
        // The 9 is a position, not a fish.
        board[row][column] = WATER;
        shark.cell = { row, column };
      }
    }
  }
  return shark;
}
// #endregion

// #region passing
function inside(row, column) {
  return 0 <= row && row < n && 0 <= column && column < n;
}

function canPass(row, column, size) {
  // Test the edges before looking at the board.
  return inside(row, column) && board[row][column] <= size;
}
// #endregion

// #region eating
function canEat(fish, size) {
  return fish !== WATER && fish < size;
}
// #endregion

// #region distance
function findFood(shark) {
  const visited = board.map(() => Array(n).fill(false));
  visited[shark.cell.row][shark.cell.column] = true;
  let frontier = [shark.cell];
  let distance = 0;
  while (frontier.length > 0) {
    const food = frontier.filter(({ row, column }) =>
      canEat(board[row][column], shark.size),
    );
    if (food.length > 0) return { food, distance };
    frontier = spread(frontier, visited, shark.size);
    distance++;
  }
  return { food: [], distance: 0 };
}

// The unvisited cells one step beyond this frontier.
function spread(frontier, visited, size) {
  const beyond = [];
  for (const from of frontier) {
    for (const [rowStep, columnStep] of STEPS) {
      const row = from.row + rowStep;
      const column = from.column + columnStep;
      if (!canPass(row, column, size)) continue;
      if (visited[row][column]) continue;
      // Mark it now, or it could join twice.
      visited[row][column] = true;
      beyond.push({ row, column });
    }
  }
  return beyond;
}
// #endregion

// #region ties
function breakTie(food) {
  let best = food[0];
  for (const cell of food) {
    const higher = cell.row < best.row;
    const sameRow = cell.row === best.row;
    const furtherLeft = cell.column < best.column;
    if (higher || (sameRow && furtherLeft)) best = cell;
  }
  return best;
}
// #endregion

// #region meal
function eat(shark, target, distance) {
  shark.seconds += distance; // Eating takes no time.
  board[target.row][target.column] = WATER;
  shark.cell = target;
}
// #endregion

// #region growth
function grow(shark) {
  shark.eaten++;
  if (shark.eaten === shark.size) {
    shark.size++;
    shark.eaten = 0;
  }
}
// #endregion

// #region stopping
function hunt(shark) {
  while (true) {
    const { food, distance } = findFood(shark);
    // Ask the search: some fish are out of reach.
    if (food.length === 0) return shark.seconds;
    eat(shark, breakTie(food), distance);
    grow(shark);
  }
}
// #endregion

console.log(hunt(placeShark()));
