export const judging = {
  'finding.refused':
    '케이스 {cases}개에서 답은 모두 맞지만, {judge}에 이대로 내면 통과하지 못합니다.',
  'finding.refused-here': '답은 맞지만, {judge}에 이대로 내면 통과하지 못합니다.',
  'finding.refused-unseen':
    '{judge}에 이대로 내면 통과하지 못합니다. 아래를 고쳐야 답도 검사할 수 있습니다.',
  'finding.other-judge':
    '{judge} 형식으로 입력을 읽는 코드인데, 지금 고른 채점기는 {chosen}입니다.',
  'finding.not-reset':
    '케이스를 하나씩 주면 맞지만 이어서 주면 틀립니다. 케이스 사이에 초기화하지 않은 것이 있습니다.',
  'finding.leftovers': '{names}에 앞 케이스의 값이 남은 채로 다음 케이스가 시작됩니다.',
  'finding.miscounted': '케이스마다 한 줄씩 출력해야 합니다. 첫 숫자만큼 반복하는지 확인하세요.',
  'finding.submit-as':
    '`{name}`에는 {version} 이상이 필요합니다. 제출 언어로 {offer:을/를} 고르세요.',
  'finding.may-lack':
    '`{name}`에는 {version} 이상이 필요한데, {judge}에서 되는지는 확실하지 않습니다.',
  'judge.most-rounds': '코드트리에서는 턴 수가 {most:을/를} 넘지 않습니다.',
  'objection.read':
    '`{name}` 파일을 읽는데, {judge}에는 그런 파일이 없습니다. 표준 입력에서 읽으세요.',
  'objection.wrote':
    '`{name}` 파일에 쓰고 있습니다. {judge}에서는 표준 출력만 쓸 수 있으니 지우세요.',
  'objection.prints':
    '답 말고 다른 내용도 출력합니다. 디버깅용 출력을 지우거나 표준 오류로 보내세요.',
  'objection.numbered': '{judge}에서는 `#1 14`처럼 1부터 센 케이스 번호 뒤에 답을 출력해야 합니다.',
  'objection.unnumbered': '{judge}에서는 `#1` 없이 답만 출력해야 합니다.',
  'objection.print-lines':
    '여기서는 `SHARK` 줄을 출력으로 치지 않지만 채점기는 다릅니다. 제출하기 전에 지우세요.',
  'objection.language': '{judge}에는 {language} 코드를 제출할 수 없습니다.',
  'objection.package': '`package` 줄을 지우세요.',
  'objection.class': '클래스 이름 `{name}`을(를) `{wanted}`(으)로 바꾸세요.',
  'objection.banned':
    '{judge}에서는 `{name}` 사용이 금지되어 있습니다. 빼고, 입력은 `input()`으로 받으세요.',
  'objection.newer': '`{name}`에는 {version} 이상이 필요한데, {judge}의 버전은 더 낮습니다.',
  'doubt.pypy': '`{name}` 모듈은 PyPy에만 있으니 PyPy로 제출하세요.',
  'doubt.system':
    '채점기에서는 `system` 호출이 막힐 수 있고, 멈춰 둘 창도 없습니다. 그 줄을 지우세요.',
  'doubt.include':
    '`{name}`의 헤더인 `<{header}>`가 빠져 있습니다. 여기서는 빌드되지만 채점기에서는 안 될 수도 있습니다.',
  'doubt.random':
    '`{name}`의 난수는 채점기와 다릅니다. 답이 난수에 따라 달라진다면 채점 결과는 알 수 없습니다.',
  'doubt.order':
    '`{name}`의 순회 순서는 채점기와 다릅니다. 답이 순서에 따라 달라진다면 채점 결과는 알 수 없습니다.',
};
