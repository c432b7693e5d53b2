// #region FISH_STEPS
// The fish's directions: left first, then clockwise.
const FISH_STEPS = [
  [0, -1], [-1, -1], [-1, 0], [-1, 1],
  [0, 1], [1, 1], [1, 0], [1, -1],
];
// #endregion
// #region SHARK_STEPS
// Digit 1 is up, 2 left, 3 down and 4 right.
const SHARK_STEPS = [[-1, 0], [0, -1], [1, 0], [0, 1]];
// #endregion

const text = require('fs').readFileSync(0, 'utf8');
const numbers = text.trim().split(/\s+/).map(Number);

function inside(r, c) {
  return 0 <= r && r < 4 && 0 <= c && c < 4;
}

function sum(counts) {
  return counts.reduce((total, count) => total + count, 0);
}

function fishIn(r, c) {
  return sum(fish[r][c]);
}

// #region board
// One counter for each row, column and direction.
function noFish() {
  return Array.from({ length: 4 }, () =>
    Array.from({ length: 4 }, () => Array(8).fill(0)));
}

// @write-board
function placeFish(count) {
  for (let i = 0; i < count; i++) {
    const [r, c, d] = numbers.splice(0, 3);
    // Add: cells can be shared.
    // @place
    fish[r - 1][c - 1][d - 1] += 1;
  }
}
// #endregion

// #region copy
// @write-copy
function copyFish() {
  // Copy each cell's counters, not just the outer table.
  // @copy
  return fish.map((row) => row.map((cell) => [...cell]));
}
// #endregion

// #region swim
// @write-swim
function canSwimTo(r, c) {
  if (!inside(r, c)) return false;
  if (r === sharkR && c === sharkC) return false;
  return !smells(r, c);
}
// #endregion

// #region turn
// @write-turn
function moveFish(r, c, d) {
  for (let turns = 0; turns < 8; turns++) {
    // Directions run clockwise, so subtract to turn left.
    // @turn
    const nd = (d - turns + 8) % 8;
    const [dr, dc] = FISH_STEPS[nd];
    // @free
    if (canSwimTo(r + dr, c + dc)) {
      return [r + dr, c + dc, nd];
    }
  }
  // Blocked all round: same cell, same direction.
  // @stay
  return [r, c, d];
}
// #endregion

// #region counting
// @write-counting
function moveAllFish() {
  // A second table, so that nobody moves twice.
  const moved = noFish();
  for (let r = 0; r < 4; r++) {
    for (let c = 0; c < 4; c++) {
      for (let d = 0; d < 8; d++) {
        if (fish[r][c][d] === 0) continue;
        const [nr, nc, nd] = moveFish(r, c, d);
        // @move
        moved[nr][nc][nd] += fish[r][c][d];
      }
    }
  }
  return moved;
}
// #endregion

// #region backtracking depth-first
let left, bestRoute, bestCatch;

// @write-ties
function visit(r, c, route, caught) {
  // Three digits: the route is complete.
  if (route > 100) {
    // #region comparing
    // Routes come in order, so ">" keeps the first of a tie.
    // @best @leaf
    if (caught > bestCatch) {
      // #endregion
      // @leaf-keep
      bestRoute = route;
      // @leaf-keep
      bestCatch = caught;
    }
    return;
  }
  // @routes @branch
  for (let digit = 1; digit <= 4; digit++) {
    const [dr, dc] = SHARK_STEPS[digit - 1];
    const nr = r + dr, nc = c + dc;
    // @routes @cut
    if (!inside(nr, nc)) continue;
    // @take
    const here = left[nr][nc];
    // Empty the cell on the way in.
    // @empty
    left[nr][nc] = 0;
    // @score @enter
    visit(nr, nc, route * 10 + digit, caught + here);
    // #region restoring
    // Put its fish back on the way out.
    // @restore
    left[nr][nc] = here;
    // #endregion
  }
}

// @write-routes
function chooseRoute() {
  // The fish left in each cell, on the way being tried.
  left = fish.map((row) => row.map(sum));
  // Start below 0, so that catching nothing can win.
  // @no-best
  bestCatch = -1;
  // @root
  visit(sharkR, sharkC, 0, 0);
  return bestRoute;
}
// #endregion

// #region catch
// @write-catch
function moveShark(route) {
  for (const digit of String(route)) {
    const [dr, dc] = SHARK_STEPS[Number(digit) - 1];
    const r = sharkR + dr, c = sharkC + dc;
    // @prey
    if (fishIn(r, c) > 0) {
      // @remove
      fish[r][c].fill(0);
      leaveSmell(r, c);
    }
    sharkR = r;
    sharkC = c;
  }
}
// #endregion

// #region smell
// @write-smell
function leaveSmell(r, c) {
  // 3, not 2: this round's own fade is still to come.
  smell[r][c] = 3;
}

// @write-smell
function smells(r, c) {
  return smell[r][c] > 0;
}

// @write-smell
function fadeSmell() {
  for (let r = 0; r < 4; r++) {
    for (let c = 0; c < 4; c++) {
      // @smelly
      if (smell[r][c] > 0) {
        // @fade
        smell[r][c]--;
      }
    }
  }
}
// #endregion

// #region duplicates
// @write-duplicates
function addCopies(copies) {
  // Neither the shark nor smell stops a copy.
  for (let r = 0; r < 4; r++) {
    for (let c = 0; c < 4; c++) {
      for (let d = 0; d < 8; d++) {
        // @appear
        fish[r][c][d] += copies[r][c][d];
      }
    }
  }
}
// #endregion

// #region round
// @write-round
function playRound() {
  // 1. Copy.
  const copies = copyFish();
  // 2. The fish move.
  // @swimming
  fish = moveAllFish();
  // 3. The shark moves.
  moveShark(chooseRoute());
  // #region fading
  // 4. Smell fades.
  fadeSmell();
  // #endregion
  // 5. The copies appear.
  addCopies(copies);
}
// #endregion

let fish = noFish();
const smell = Array.from({ length: 4 }, () => [0, 0, 0, 0]);
const [fishCount, rounds] = numbers.splice(0, 2);
placeFish(fishCount);
let sharkR = numbers[0] - 1, sharkC = numbers[1] - 1;
let now;
for (now = 1; now <= rounds; now++) {
  playRound();
}
console.log(sum(fish.flat(2)));
