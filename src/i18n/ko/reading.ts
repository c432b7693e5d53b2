/** Refusals that both problems share. */
export const reading = {
  'read.at-line': '{line}번째 줄: {cause}',
  'read.empty': '입력에 숫자가 없습니다.',
  'read.too-long': '입력이 너무 깁니다. 1 MB까지만 읽습니다.',
  'read.not-number': '숫자가 아닙니다: “{text}”',
  'read.unreadable':
    '깨진 글자가 있습니다. 파일을 UTF-8로 저장하거나 내용을 직접 붙여 넣어 주세요.',
  'read.not-whole': '정수가 아닙니다: {text}',
  'read.too-many': '숫자가 필요한 것보다 많습니다. 남는 숫자를 지우거나 첫 줄을 고쳐 주세요.',
  'read.second-input': '예상 출력 뒤에 숫자가 더 있습니다. 입력은 하나만 남겨 주세요.',
  'read.text-before': '숫자 앞에 글자가 붙어 있습니다. 지워 주세요.',
  'judge.boj': '백준',
  'judge.codetree': '코드트리',
  'judge.swea': 'SW Expert Academy',
  'judge.read.codetree': '코드트리 형식으로 읽었습니다. 둘째 줄이 팩맨이고, 방향은 ↑부터 셉니다.',
  'judge.read.swea': '첫 숫자를 테스트 케이스 개수로 보고, 그 뒤를 케이스 하나로 읽었습니다.',
  'judge.read-as-chosen':
    '줄바꿈이 없어 다른 채점기 형식으로도 읽힙니다. {judge} 형식으로 읽었습니다.',
  'judge.many-cases':
    'SW Expert Academy 형식의 케이스가 {cases}개 들어 있습니다. 하나만 남겨 주세요.',
};
