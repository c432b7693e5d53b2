const lines = require('fs').readFileSync(0).toString().trim().split('\n')
  .map(v => v.trim().split(' ').map(Number))

const FISH_DIR = [[0, -1], [-1, -1], [-1, 0], [-1, 1], [0, 1], [1, 1], [1, 0], [1, -1]]
const SHARK_DIR = [[-1, 0], [0, -1], [1, 0], [0, 1]]
const grid = init => [...Array(4)].map(() => [...Array(4)].map(init))
const emptyCell = () => new Array(8).fill(0)
const sum = arr => arr.reduce((acc, v) => acc + v, 0)
const isValid = (r, c) => r >= 0 && r < 4 && c >= 0 && c < 4

function moveFish(sea, smell, shark) {
  const next = grid(emptyCell)
  sea.forEach((row, r) => row.forEach((cell, c) => cell.forEach((count, d) => {
    if (!count) return
    for (let i = 0; i < 8; i++) {
      const nd = (d - i + 8) % 8
      const nr = r + FISH_DIR[nd][0]
      const nc = c + FISH_DIR[nd][1]
      if (!isValid(nr, nc) || smell[nr][nc] > 0) continue
      if (nr === shark[0] && nc === shark[1]) continue
      next[nr][nc][nd] += count
      return
    }
    next[r][c][d] += count
  })))
  return next
}

function getPaths([r, c], remain) {
  if (remain === 0) return [[]]
  return SHARK_DIR
    .map(([dr, dc]) => [r + dr, c + dc])
    .filter(pos => isValid(...pos))
    .flatMap(pos => getPaths(pos, remain - 1).map(rest => [pos, ...rest]))
}

function score(sea, path) {
  const cells = new Set(path.map(([r, c]) => sea[r][c]))
  return sum([...cells].map(sum))
}

function solution([[M, S], ...rest]) {
  let sea = grid(emptyCell)
  let smell = grid(() => 0)
  let shark = rest[M].map(v => v - 1)
  for (const [r, c, d] of rest.slice(0, M)) sea[r - 1][c - 1][d - 1] += 1
  //@ console.log('shark ' + shark.join(' '));
  //@ console.log('fish ' + sea.flat(2).join(' '));

  for (let turn = 0; turn < S; turn++) {
    const moved = moveFish(sea, smell, shark)
    //@ console.log('swum ' + moved.flat(2).join(' '));
    // sort가 안정 정렬이라 사전순이 유지된다
    const [path] = getPaths(shark, 3).sort((a, b) => score(moved, b) - score(moved, a))
    shark = path[2]
    //@ console.log('shark ' + shark.join(' '));
    for (const [r, c] of path) {
      if (sum(moved[r][c]) > 0) smell[r][c] = 3
      moved[r][c].fill(0)
    }
    //@ console.log('left ' + moved.flat(2).join(' '));
    smell = smell.map(row => row.map(v => Math.max(v - 1, 0)))
    //@ console.log('smell ' + smell.flat().map(v => (v > 0 ? 1 : 0)).join(''));
    sea = sea.map((row, r) => row.map((cell, c) => cell.map((n, d) => n + moved[r][c][d])))
    //@ console.log('fish ' + sea.flat(2).join(' '));
  }
  return sum(sea.flat(2))
}

console.log(solution(lines))
