export const twists = {
  'twist.samples': '예제 실행',
  'twist.submit': '제출',
  'twist.more': '반례 보기',
  'twist.missed': '문제에는 이렇게 적혀 있습니다.',
  'twist.onward': '무엇이 달라졌는지 보기 ↓',
  'finding.samples-right': '예제 두 개는 맞았습니다. 제출하면 숨은 케이스로 채점합니다.',

  // Each is in a twist's statement, word for word.
  'sentence.nearest-order':
    '그런 물고기가 여러 마리면 그중 가장 큰 물고기, 그것도 여러 마리면 가장 아래쪽 물고기, 그래도 여러 마리면 가장 왼쪽 물고기를 고른다.',
  'sentence.belly-fills':
    '상어의 포만감은 처음에 0이고, 물고기를 먹을 때마다 그 물고기의 크기만큼 오른다.',
  'sentence.belly-full':
    '물고기를 먹은 직후 포만감이 상어의 크기 이상이면 상어는 곧바로 크기가 1 커진다.',
  'sentence.belly-keeps': '이때 포만감은 커지기 전의 크기만큼 줄고, 나머지는 그대로 남는다.',
  'sentence.edges-join':
    '1행에서 위로 가면 같은 열의 N행에, 1열에서 왼쪽으로 가면 같은 행의 N열에 도착하고 그 반대 방향도 마찬가지이며, 이것도 똑같이 한 칸 이동이다.',
  'sentence.ends-high':
    '그런 경로가 여러 개면 마지막 칸의 행 번호가 가장 작은 경로, 그것도 여러 개면 마지막 칸의 열 번호가 가장 작은 경로를 고른다.',
  'sentence.ends-alike':
    '그래도 여러 개면 위를 1, 왼쪽을 2, 아래를 3, 오른쪽을 4로 적어 만든 세 자리 수가 가장 작은 경로를 고른다.',
  'sentence.copies-fail':
    '나타날 칸에 상어가 있거나 냄새가 있는 복제본은 나타나지 못하고 영영 사라진다.',
  'sentence.copies-judged': '이는 상어가 이동하고 냄새가 사라진 뒤인 지금의 상태로 판단한다.',
  'sentence.copies-traceless': '사라진 복제본은 냄새를 남기지 않는다.',
  'sentence.four-steps':
    '이어서 상어가 상하좌우로 인접한 칸으로 정확히 네 번 이동하며, 격자 밖으로는 나갈 수 없다.',
  'sentence.no-return':
    '이 네 번의 이동에서 같은 칸에 두 번 들어갈 수 없고, 출발한 칸에도 들어갈 수 없다.',
};
