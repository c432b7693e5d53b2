export const twists = {
  'twist.samples': '예제 실행',
  'twist.submit': '제출',
  'twist.more': '반례 보기',
  'twist.missed': '문제에는 이렇게 적혀 있습니다.',
  'twist.onward': '무엇이 달라졌는지 보기 ↓',
  'finding.samples-right': '예제 두 개는 맞았습니다. 제출하면 숨은 케이스로 채점합니다.',

  // Each is in a twist's statement, word for word.
  'sentence.nearest-order':
    '그러한 물고기가 여러 마리라면 가장 큰 물고기, 그러한 물고기도 여러 마리라면 가장 아래에 있는 물고기, 그래도 여러 마리라면 가장 왼쪽에 있는 물고기를 고른다.',
  'sentence.belly-fills':
    '상어의 포만감은 처음에 0이고, 물고기를 먹을 때마다 그 물고기의 크기만큼 오른다.',
  'sentence.belly-full':
    '물고기를 먹은 직후 포만감이 상어의 크기 이상이면 상어는 곧바로 크기가 1 커진다.',
  'sentence.belly-keeps':
    '이때 포만감은 커지기 전의 크기만큼 줄어든다. 예를 들어 크기가 3이고 포만감이 4이면 크기는 4, 포만감은 1이 된다.',
  'sentence.edges-join':
    '1행에서 위로 가면 같은 열의 N행에, N행에서 아래로 가면 같은 열의 1행에 도착하고, 1열에서 왼쪽으로 가면 같은 행의 N열에, N열에서 오른쪽으로 가면 같은 행의 1열에 도착한다.',
  'sentence.ends-high':
    '없애는 물고기 수가 최대인 경로가 여러 개라면 마지막 칸의 행 번호가 가장 작은 경로, 그러한 경로도 여러 개라면 마지막 칸의 열 번호가 가장 작은 경로를 고른다.',
  'sentence.ends-alike':
    '그래도 여러 개라면 위를 1, 왼쪽을 2, 아래를 3, 오른쪽을 4로 바꾸어 이동한 순서대로 이어 붙인 수가 가장 작은 경로를 고른다.',
  'sentence.copies-fail':
    '단, 그 칸에 상어나 냄새가 있으면 복제본은 생기지 않으며, 나중에도 생기지 않는다.',
  'sentence.copies-judged':
    '이때 상어의 위치는 이동을 마친 칸이고, 냄새는 이번 연습과 직전 연습에서 생긴 것만 남아 있다.',
  'sentence.copies-traceless': '생기지 못한 복제본은 냄새를 남기지 않는다.',
  'sentence.four-steps':
    '셋째, 상어가 상하좌우로 한 칸씩 정확히 네 번 이동하며, 격자 밖으로는 나갈 수 없다.',
  'sentence.no-return':
    '상어가 들어가는 네 칸은 서로 달라야 하고, 이번 연습에서 출발한 칸과도 달라야 한다.',
};
