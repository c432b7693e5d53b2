export const following = {
  'variant.order': '방향을 {order} 순서로 살펴보는 경우입니다.',
  'variant.same-order': '방향을 {order} 순서로 살펴봐도 똑같은 답이 나옵니다.',
  'variant.scores-start': '출발 칸의 물고기를 경로의 마릿수에도 더하는 경우입니다.',
  'variant.skips-step': '격자를 벗어나는 이동만 건너뛰고 경로를 이어 가는 경우입니다.',
  'clue.near-miss':
    '이 입력에서는 “{mistake}” 실수처럼 동작합니다. 확인한 오답 {failed}개 중 {matched}개는 이것으로 설명되지만, 모든 답이 설명되지는 않습니다.',
  'clue.trait':
    '확인한 오답 {failed}개는 모두 {trait} 경우입니다. 그런 일이 없는 케이스 {without}개는 모두 통과합니다.',
  'trait.rim': '상어가 가장자리에서 출발하는',
  'trait.second-meal': '상어가 두 마리 이상 먹는',
  'trait.tie': '가장 가까운 물고기가 여러 마리인',
  'trait.row-tie': '가장 가까운 물고기가 같은 행에 여러 마리인',
  'trait.detour': '상어가 큰 물고기를 돌아가야 하는',
  'trait.equal': '탐색 중에 상어와 크기가 같은 물고기를 만나는',
  'trait.growth': '상어가 커지는',
  'trait.second-growth': '상어가 두 번 이상 커지는',
  'trait.size-nine': '상어의 크기가 9에 이르는',
  'trait.walled-off': '작은 물고기가 닿을 수 없는 곳에 남는',
  'trait.shared-cell': '처음부터 한 칸에 물고기가 여러 마리인',
  'trait.second-round': '연습을 두 번 이상 하는',
  'trait.turn': '물고기가 방향을 돌리는',
  'trait.long-turn': '물고기의 일곱 방향 이상이 막히는',
  'trait.trapped': '물고기가 전혀 움직이지 못하는',
  'trait.smell': '냄새가 물고기를 막는',
  'trait.shark-blocks': '상어가 물고기를 막는',
  'trait.no-catch': '상어가 한 마리도 못 잡는 연습이 있는',
  'trait.doubles-back': '상어가 같은 칸에 두 번 들어가는',
  'trait.catch-on-smell': '이미 냄새가 있는 칸에서 또 물고기를 잡는',
  'trait.many': '물고기가 32,768마리를 넘는',
  'follow.title': '처음 어긋나는 곳',
  'follow.printed': '`SHARK` 줄',
  'follow.variables': '{names}',
  'follow.changed': '{names}, {line}번째 줄에서 바뀜',
  'follow.at-start': '시작할 때',
  'follow.start-shark': '시작할 때 상어({source})가 {seen}에 있습니다. {right}에 있어야 합니다.',
  'follow.baby.after-meal': '{meal}마리를 먹은 뒤',
  'follow.baby.goes':
    '먹이 {meal}: 상어({source})가 {seen} 칸으로 갑니다. {right} 칸으로 가야 합니다.',
  'follow.baby.goes-on':
    '{meals}마리를 먹고 나면 더 먹을 수 있는 물고기가 없어 멈춰야 합니다. 그런데 상어({source})가 {seen} 칸으로 갑니다.',
  'follow.baby.stays':
    '먹이 {meal}: 상어({source})가 {seen}에 그대로 있습니다. {right} 칸으로 갔어야 합니다.',
  'follow.baby.searches-on':
    '{meals}마리를 먹고 나면 더 먹을 수 있는 물고기가 없어 멈춰야 합니다. 그런데 상어({source})를 {seen}에 둔 채 한 번 더 반복합니다.',
  'follow.baby.stops':
    '상어({source})가 {meals}마리만 먹고 멈춥니다. 아직 {right}의 물고기를 먹을 수 있습니다.',
  'follow.baby.off-board': '{cell} 칸은 격자 밖입니다.',
  'follow.baby.water': '그때 {cell}에는 물고기가 없습니다.',
  'follow.baby.too-big':
    '{cell}의 물고기는 크기가 {fish}입니다. 크기가 {size}인 상어는 자기보다 작은 물고기만 먹습니다.',
  'follow.baby.walled-off': '{cell} 칸으로 가는 길은 큰 물고기가 모두 막고 있습니다.',
  'follow.baby.tie': '둘은 거리가 같으므로 {order} 물고기를 먹어야 합니다.',
  'follow.baby.further':
    '{cell}까지는 거리가 {distance}이고, 가장 가까운 먹이까지는 {nearest}입니다.',
  'follow.baby.size': '{when} 상어의 크기({source})가 {seen}입니다. 올바른 값은 {right}입니다.',
  'follow.baby.time': '{when} 시간({source})이 {seen}입니다. 올바른 값은 {right}입니다.',
  'follow.baby.only-print':
    '마지막 탐색 전까지는 확인한 값이 모두 맞습니다. 어떻게 멈추고 무엇을 출력하는지 살펴보세요.',
  'follow.baby.only-time':
    '상어는 매번 올바른 칸으로 가니, 틀린 것은 시간입니다. 탐색이 거리를 잘못 구하거나 거리를 잘못 더하고 있습니다.',
  'follow.wizard.no-fish': '물고기 없음',
  'follow.wizard.start':
    '시작할 때부터 물고기({source})가 {cell} 칸에서 다릅니다. 내 코드: {seen}, 정답: {right}.',
  'follow.wizard.swim':
    '연습 {round}: 이동한 뒤의 물고기({source})가 {cell} 칸에서 다릅니다. 내 코드: {seen}, 정답: {right}.',
  'follow.wizard.extra-smell': '냄새가 없어야 할 {cell}에 냄새가 있는 것처럼 움직입니다.',
  'follow.wizard.lost-smell': '냄새가 있어야 할 {cell}에 냄새가 없는 것처럼 움직입니다.',
  'follow.wizard.then-shark':
    '연습 {round}: 물고기는 맞게 이동합니다. 그다음 상어({source})가 {seen}에 있는데, {right}에 있어야 합니다.',
  'follow.wizard.shark':
    '연습 {round}: 상어({source})가 {seen}에 있습니다. {right}에 있어야 합니다.',
  'follow.wizard.no-route': '규칙에 맞는 경로로는 그 칸에서 끝날 수 없습니다.',
  'follow.wizard.tie': '{route} 경로도 {caught}마리를 잡고, {order}이므로 {rival}보다 앞섭니다.',
  'follow.wizard.fewer': '{route} 경로가 {caught}마리로 더 많이 잡습니다.',
  'follow.wizard.eat':
    '연습 {round}: 상어가 잡고 남은 물고기({source})가 {cell} 칸에서 다릅니다. 내 코드: {seen}, 정답: {right}.',
  'follow.wizard.appear':
    '연습 {round}: 복제가 끝난 뒤의 물고기({source})가 {cell} 칸에서 다릅니다. 내 코드: {seen}, 정답: {right}.',
  'follow.wizard.total':
    '연습 {round}: 끝났을 때 물고기({source})가 {seen}마리입니다. {right}마리여야 합니다.',
  'follow.wizard.only-count':
    '마지막 연습이 끝났을 때의 물고기는 맞습니다. 그러니 합을 어떻게 구하고 무엇을 출력하는지 살펴보세요.',
  'follow.unseen': '이보다 앞선 단계를 모두 볼 수는 없었으므로 원인은 더 앞에 있을 수도 있습니다.',
  'follow.right': '올바른 실행',
  'follow.yours': '내 코드에서 확인한 값',
  'follow.mistaken': '이 실수를 한 실행',
  'print-line.title': '한 줄만 넣어 어긋나는 곳 찾기',
  'print-line.baby-shark':
    '상어가 물고기를 먹은 직후에 이 줄을 넣고, `r`과 `c`를 상어의 행과 열 변수로 바꾼 뒤 다시 검사하세요. 0부터 세든 1부터 세든 괜찮습니다. 셋째 숫자로 지금까지의 시간을 출력해도 됩니다.',
  'print-line.wizard-shark':
    '연습 한 번이 끝나는 곳에 이 줄을 넣고, `r`과 `c`를 상어의 행과 열 변수로 바꾼 뒤 다시 검사하세요. 0부터 세든 1부터 세든 괜찮습니다.',
  'print-line.odd':
    '`SHARK` 줄을 올바른 실행과 맞춰 볼 수 없었습니다. 물고기를 먹을 때마다(또는 연습마다) 한 줄씩, 상어의 행과 열을 출력해야 합니다.',
  'print-line.copy': '이 줄 복사',
  'stepper.open': '내 코드 한 줄씩 실행',
  'stepper.back': '한 줄 뒤로',
  'stepper.forward': '한 줄 앞으로',
  'stepper.back.baby-shark': '이전 물고기',
  'stepper.forward.baby-shark': '다음 물고기',
  'stepper.back.wizard-shark': '이전 연습',
  'stepper.forward.wizard-shark': '다음 연습',
  'stepper.too-far': '더 이상은 따라갈 수 없습니다.',
  'stepper.top-level': '전역 변수',
  'stepper.in': '`{scope}` 함수의 변수',
  'follow.counted': '코드에서 몇부터 세든, 여기서는 행과 열을 1부터 셉니다.',
  'follow.idle-test': '여기서 값이 바뀌었어야 합니다. 바뀔지는 {line}번째 줄의 조건이 정합니다.',
  'follow.search.distance':
    '탐색이 {cell}의 거리를 {seen:으로/로} 구합니다. 올바른 거리는 {right}입니다.',
  'follow.search.unreachable': '상어가 갈 수 없는 {cell}에 탐색이 들어갑니다.',
  'follow.search.wrote': '이 값은 {line}번째 줄에서 적었습니다.',
  'follow.search.missed': '거리가 {right}인 {cell}에 탐색({name})이 들어가지 않습니다.',
  'follow.search.tested': '그 칸을 마지막으로 검사한 곳은 {line}번째 줄입니다.',
  'follow.search.stale':
    '{name}의 {cell}에 지난 탐색의 방문 표시가 남아 있어서 이번 탐색이 들어가지 못합니다.',
  'follow.search.cleared': '{line}번째 줄이 배열의 일부만 지웠습니다.',
  'follow.search.own': '내 코드가 채운 거리 배열입니다.',
  'follow.own-title': '내 탐색',
  'follow.wizard.smells':
    '연습 {round}: 냄새가 줄어든 뒤, 냄새가 없어야 할 {cell}에 냄새({source})가 있습니다.',
  'follow.wizard.smells-not':
    '연습 {round}: 냄새가 줄어든 뒤, 냄새가 있어야 할 {cell}에 냄새({source})가 없습니다.',
  'follow.wizard.own-route': '탐색이 고른 경로는 {route}이고, {caught}마리를 잡습니다.',
  'follow.wizard.twice':
    '그런데 {score}마리로 계산했으니 한 칸의 물고기를 두 번 센 것입니다. {caught}마리를 잡는 {route} 경로로 가야 합니다.',
  'follow.wizard.miscounts':
    '최댓값이 {score}마리인데, 그 경로가 실제로 잡는 수와 다릅니다. {caught}마리를 잡는 {route} 경로로 가야 합니다.',
  'stepper.after': '{step}단계: {line}번째 줄을 방금 실행했습니다.',
  'follow.search.passed-over': '탐색이 {cell}에 닿지만 먹이로 보지 않습니다.',
  'follow.wizard.route-kept': '그 경로는 {line}번째 줄에서 저장했습니다.',
  'follow.wizard.only-last':
    '상어의 마지막 이동까지는 확인한 값이 모두 맞습니다. 그 뒤의 물고기 제거, 복제, 합계를 살펴보세요.',
};
