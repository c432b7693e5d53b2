const fs = require('fs');
const input = fs.readFileSync(0, 'utf8').trim().split('\n');
const N = Number(input.shift());
const board = input.map((line) => line.trim().split(' ').map(Number));
const dirs = [[-1, 0], [1, 0], [0, -1], [0, 1]];

const shark = { x: 0, y: 0, size: 2, exp: 0 };
board.forEach((row, i) => {
  const j = row.indexOf(9);
  if (j !== -1) {
    shark.x = i;
    shark.y = j;
    row[j] = 0;
  }
});

const bfs = ({ x: startX, y: startY, size }) => {
  const visited = Array.from({ length: N }, () => Array(N).fill(false));
  const queue = [[startX, startY, 0]];
  const fishes = [];
  visited[startX][startY] = true;
  while (queue.length) {
    const [x, y, dist] = queue.shift();
    for (const [dx, dy] of dirs) {
      const [nx, ny] = [x + dx, y + dy];
      if (nx < 0 || nx >= N || ny < 0 || ny >= N) continue;
      if (visited[nx][ny] || board[nx][ny] > size) continue;
      visited[nx][ny] = true;
      queue.push([nx, ny, dist + 1]);
      if (board[nx][ny] && board[nx][ny] < size) fishes.push([dist + 1, nx, ny]);
    }
  }
  return fishes.sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
};

function solution() {
  //@ console.log(`shark ${shark.x} ${shark.y}`);
  let answer = 0;
  let fishes = bfs(shark);
  while (fishes.length > 0) {
    const [dist, x, y] = fishes[0];
    board[x][y] = 0;
    Object.assign(shark, { x, y });
    answer += dist;
    shark.exp += 1;
    if (shark.exp === shark.size) {
      shark.size += 1;
      shark.exp = 0;
    }
    //@ console.log(`shark ${shark.x} ${shark.y}`);
    //@ console.log(`time ${answer}`);
    //@ console.log(`size ${shark.size}`);
    fishes = bfs(shark);
  }
  return answer;
}

console.log(solution());
