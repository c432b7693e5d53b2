// The fish's directions: left first, then clockwise.
const FISH_STEPS = [
  [0, -1],
  [-1, -1],
  [-1, 0],
  [-1, 1],
  [0, 1],
  [1, 1],
  [1, 0],
  [1, -1],
];

const text = require('fs').readFileSync(0, 'utf8');
const numbers = text.trim().split(/\s+/).map(Number);
const smell = Array.from({ length: 4 }, () => Array(4).fill(0));
let fish = noFish();
let shark;

function inside({ row, column }) {
  return 0 <= row && row < 4 && 0 <= column && column < 4;
}

function same(a, b) {
  return a.row === b.row && a.column === b.column;
}

function ahead({ row, column }, step) {
  return { row: row + step[0], column: column + step[1] };
}

function sum(counts) {
  return counts.reduce((total, count) => total + count, 0);
}

function fishIn({ row, column }) {
  return sum(fish[row][column]);
}

// #region board
// One counter for each row, column and direction.
function noFish() {
  return Array.from({ length: 4 }, () =>
    Array.from({ length: 4 }, () => Array(8).fill(0)),
  );
}

function readCell() {
  const row = numbers.shift() - 1;
  const column = numbers.shift() - 1;
  return { row, column };
}

function placeFish(count) {
  for (let i = 0; i < count; i++) {
    const { row, column } = readCell();
    const direction = numbers.shift() - 1;
    // Add: cells can be shared.
    fish[row][column][direction] += 1;
  }
}
// #endregion

// #region copy
function copyFish() {
  // Copy each cell's counters, not just the outer array.
  return fish.map((row) => row.map((counts) => counts.slice()));
}
// #endregion

// #region swim
function canSwimTo(cell) {
  if (!inside(cell)) return false;
  if (same(cell, shark)) return false;
  return smell[cell.row][cell.column] === 0;
}
// #endregion

// #region turn
function moveFish(cell, direction) {
  for (let turns = 0; turns < 8; turns++) {
    // Directions run clockwise, so subtract to turn left.
    const facing = (direction - turns + 8) % 8;
    const to = ahead(cell, FISH_STEPS[facing]);
    if (canSwimTo(to)) return [to, facing];
  }
  return [cell, direction]; // Blocked all round.
}
// #endregion

// #region counting
function moveAllFish() {
  const moved = noFish(); // A second table: nobody moves twice.
  for (let row = 0; row < 4; row++) {
    for (let column = 0; column < 4; column++) {
      for (let direction = 0; direction < 8; direction++) {
        const count = fish[row][column][direction];
        if (count === 0) continue;
        const [to, facing] = moveFish({ row, column }, direction);
        moved[to.row][to.column][facing] += count;
      }
    }
  }
  return moved;
}
// #endregion

// #region routes
const SHARK_STEPS = [
  [-1, 0], // 1 is up
  [0, -1], // 2 is left
  [1, 0], // 3 is down
  [0, 1], // 4 is right
];

// The routes that stay on the grid, from 111 to 444.
function listRoutes() {
  const routes = [];
  for (const a of SHARK_STEPS) {
    for (const b of SHARK_STEPS) {
      for (const c of SHARK_STEPS) {
        const first = ahead(shark, a);
        const second = ahead(first, b);
        const third = ahead(second, c);
        const route = [first, second, third];
        if (route.every(inside)) routes.push(route);
      }
    }
  }
  return routes;
}
// #endregion

// #region catch
function countCatch(route) {
  const [first, second, third] = route;
  const caught = fishIn(first) + fishIn(second);
  // Only the third cell can repeat the first.
  return same(third, first) ? caught : caught + fishIn(third);
}

// The cells where this route removes fish.
function findPrey(route) {
  return route.filter((cell) => fishIn(cell) > 0);
}

function removeFish(prey) {
  for (const { row, column } of prey) fish[row][column].fill(0);
}
// #endregion

// #region ties
function pickRoute(routes) {
  let best = [];
  let bestCatch = -1; // Even a catch of 0 can win.
  for (const route of routes) {
    const caught = countCatch(route);
    // Routes come in order, so ">" keeps the smallest.
    if (caught > bestCatch) {
      best = route;
      bestCatch = caught;
    }
  }
  return best;
}
// #endregion

// #region smell
function leaveSmell(prey) {
  // 3, not 2: this round's own fade is still to come.
  for (const { row, column } of prey) smell[row][column] = 3;
}

function fadeSmell() {
  for (let row = 0; row < 4; row++) {
    for (let column = 0; column < 4; column++) {
      if (smell[row][column] > 0) smell[row][column]--;
    }
  }
}
// #endregion

// #region duplicates
function addCopies(copies) {
  // Neither the shark nor smell stops a copy.
  for (let row = 0; row < 4; row++) {
    for (let column = 0; column < 4; column++) {
      for (let direction = 0; direction < 8; direction++) {
        const count = copies[row][column][direction];
        fish[row][column][direction] += count;
      }
    }
  }
}
// #endregion

// #region round
function playRound() {
  // 1. Copy.
  const copies = copyFish();
  // 2. The fish move.
  fish = moveAllFish();
  // 3. The shark moves.
  const route = pickRoute(listRoutes());
  const prey = findPrey(route);
  removeFish(prey);
  leaveSmell(prey);
  shark = route[2];
  // 4. Smell fades.
  fadeSmell();
  // 5. The copies appear.
  addCopies(copies);
}
// #endregion

const [fishCount, rounds] = numbers.splice(0, 2);
placeFish(fishCount);
shark = readCell();
for (let i = 0; i < rounds; i++) playRound();
console.log(sum(fish.flat(2)));
