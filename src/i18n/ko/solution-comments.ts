/** The comments in `content/solutions/` and `content/mistakes/`, by their English words. */
export const solutionComments: Record<string, string> = {
  // Twists
  'Biggest, then bottommost, then leftmost.': '큰 물고기, 아래쪽, 왼쪽 순서',
  'Read the fish before its cell is emptied.': '칸을 비우기 전에 크기를 읽어 둔다.',
  'Pay with the old size, and keep the rest.': '커지기 전의 크기만큼 빼고 나머지는 남긴다.',
  'Add n first, because -1 % n is -1.': '-1 % n은 -1이므로 n을 먼저 더한다.',
  'In Python, -1 % n is n - 1.': 'Python에서 -1 % n은 n - 1이다.',
  'Cells in reading order: topmost first, then leftmost.':
    '칸 번호가 작을수록 위쪽, 그다음 왼쪽이다.',
  'Routes come in order, so the first of a full tie stays.':
    '사전 순으로 보므로 모두 같으면 먼저 찾은 경로가 남는다.',
  'A copy is lost where a fish could not swim.': '물고기가 갈 수 없는 칸에서는 복제본도 사라진다.',
  '-1 marks a cell that this route has used.': '-1은 이 경로에서 이미 지난 칸이다.',
  'The start counts as used.': '출발한 칸도 지난 칸으로 친다.',
  'Four digits: the route is complete.': '네 자리가 되면 경로가 완성된 것이다.',
  // Other judges
  'Every case starts afresh.': '케이스마다 처음 상태로 되돌린다.',
  "The fish's directions: up first, then counter-clockwise.":
    '물고기의 방향: 위부터 반시계 방향으로',
  'Directions run counter-clockwise, so add to turn left.':
    '반시계 방향 순서이므로 더하면 왼쪽으로 돈다.',
  // Baby Shark
  'Changes of row and column: up, left, right, down.': '행과 열의 변화량: 위, 왼쪽, 오른쪽, 아래',
  'The 9 is a position, not a fish.': '9는 물고기가 아니라 상어의 위치다.',
  'The distance to the food that was found.': '찾은 먹이까지의 거리',
  '-1 means that the search has not been there.': '-1은 아직 방문하지 않은 칸이다.',
  'The front of the queue is at this index.': '큐의 맨 앞을 가리키는 인덱스',
  'Stop once every cell this near has been found.': '같은 거리의 칸을 다 찾았으면 멈춘다.',
  'Pairs compare by row first, then by column.': '(행, 열) 쌍은 행부터, 같으면 열로 비교된다.',
  'Compare by row first, then by column.': '행부터 비교하고, 같으면 열을 비교한다.',
  'Eating itself takes no time.': '먹는 데는 시간이 들지 않는다.',
  'Ask the search: some fish are out of reach.': '못 가는 칸도 있으니 탐색 결과로 판단한다.',
  "Row by row, left to right: the tie-break's own order.":
    '위에서 아래로, 왼쪽부터: 우선순위 그대로 훑는다.',
  'Strictly less, so a later tie never gets in.': '거리가 같으면 먼저 찾은 칸이 남는다.',
  'Too late: the cell may be in the queue again.':
    '늦은 방문 표시: 이미 중복으로 들어갔을 수 있다.',
  'Right: the edge test guards the lookup.': '맞는 순서: 범위를 확인한 뒤에 배열을 읽는다.',
  'Wrong: this reads outside the board first.': '틀린 순서: 배열 밖을 먼저 읽어 버린다.',

  // Wizard Shark
  "The fish's directions: left first, then clockwise.": '물고기의 방향: 왼쪽부터 시계 방향으로',
  'Digit 1 is up, 2 left, 3 down and 4 right.': '1은 위, 2는 왼쪽, 3은 아래, 4는 오른쪽',
  'One counter for each row, column and direction.': '행, 열, 방향별로 마릿수만 센다.',
  'Add: cells can be shared.': '한 칸에 여러 마리가 있을 수 있으니 더한다.',
  "Copy each cell's counters, not just the outer table.": '안쪽 배열까지 깊은 복사를 한다.',
  'A std::array is a value: this copies every counter.':
    'std::array는 값으로 반환하면 통째로 복사된다.',
  'Directions run clockwise, so subtract to turn left.':
    '번호가 시계 방향이므로 빼야 반시계로 돈다.',
  'Blocked all round: same cell, same direction.': '모두 막혔으면 칸도 방향도 그대로다.',
  'A second table, so that nobody moves twice.': '두 번 움직이지 않도록 새 배열에 옮긴다.',
  'The fish left in each cell, on the way being tried.': '탐색 중인 경로에서 칸마다 남은 물고기 수',
  'Three digits: the route is complete.': '세 자리가 되면 경로 완성',
  'Routes come in order, so ">" keeps the first of a tie.':
    '사전 순으로 보므로 ">"면 앞선 경로가 남는다.',
  '">=" lets every later tie replace the best.': '">="면 마릿수가 같은 뒤쪽 경로로 바뀐다.',
  'Empty the cell on the way in.': '들어갈 때 칸을 비운다.',
  'Put its fish back on the way out.': '나올 때 물고기를 되돌려 놓는다.',
  'The cell stays empty for every later route.': '이 칸은 이후 모든 경로에서 빈 채로 남는다.',
  'Start below 0, so that catching nothing can win.': '0마리인 경로도 뽑히도록 -1에서 시작한다.',
  'The routes that stay on the grid, from 111 to 444.':
    '111부터 444까지, 격자를 벗어나지 않는 경로',
  'The cells entered. Only the edge stops the shark.':
    '지나는 칸들. 상어는 격자 안이면 어디든 간다.',
  'Only the third cell can repeat the first.': '겹칠 수 있는 칸은 첫째와 셋째뿐이다.',
  "A route's place in the list stands for its digits.": '목록에서의 순서가 곧 사전 순이다.',
  'heapq keeps the least on top, so flip both signs.': 'heapq는 최소 힙이라 두 부호를 다 뒤집는다.',
  "The greatest is on top, so flip the route's sign.": '최대 힙이므로 경로의 부호를 뒤집는다.',
  'Comparing b with a puts the greatest pair on top.': '비교 순서를 뒤집어 최대 힙으로 만든다.',
  'A new pair climbs past every parent that it beats.': '새 원소는 부모보다 크면 계속 올라간다.',
  "3, not 2: this round's own fade is still to come.":
    '이번 연습에서 바로 1이 줄어드니 3으로 둔다.',
  'The table holds the round of the last catch, or 0 if none.':
    '냄새가 마지막으로 생긴 연습 번호. 없으면 0',
  'Neither the shark nor smell stops a copy.': '상어나 냄새가 있는 칸에도 복제된다.',
  '1. Copy.': '1. 복제 마법 시전',
  '2. The fish move.': '2. 물고기 이동',
  '3. The shark moves.': '3. 상어 이동',
  '4. Smell fades.': '4. 냄새 감소',
  '4. Nothing has to fade.': '4. 냄새를 줄일 필요가 없다.',
  '5. The copies appear.': '5. 복제 완료',
};
