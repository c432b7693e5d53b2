export const checker = {
  'check.phase.testing': '검사 중: 케이스 {total}개 중 {done}개',
  'check.phase.diagnosing':
    '틀리는 입력을 찾았습니다. 알려진 실수와 비교 중: {total}개 중 {done}개',
  'check.phase.shrinking': '입력을 줄이는 중…',

  'check.passed':
    '케이스 {passed}개를 모두 통과했습니다. 맞을 가능성이 높지만 증명된 것은 아닙니다.',
  'check.unfinished':
    '실행 환경이 버티지 못해 검사를 끝내지 못했습니다. 코드의 버그가 아니라 검사기의 한계입니다. 실행한 케이스 {passed}개는 통과했고, 나머지는 명령줄에서 실행할 수 있습니다.',
  'check.right': '맞았습니다.',
  'check.wrong': '틀렸습니다.',
  'check.silent': '프로그램이 아무것도 출력하지 않았습니다. 숫자 하나를 출력해야 합니다.',
  'check.debug-prints':
    '답은 맞지만 다른 내용도 함께 출력합니다. 디버깅용 출력을 지우거나 표준 오류로 보내세요.',
  'check.not-a-number': '숫자 하나만 출력해야 합니다. 디버깅용 출력이 남아 있지 않나요?',
  'check.flood':
    '출력이 1 MB를 넘어 프로그램을 멈췄습니다. 반복문 안에 출력문이 있는지 살펴보세요.',
  'check.crash': '이 입력에서 런타임 에러가 났습니다.',
  'check.endless': '이렇게 작은 입력에서도 끝나지 않았습니다. 무한 루프가 거의 확실합니다.',
  'check.slow':
    '이 입력에서 제한 시간 안에 끝나지 않았습니다. 무한 루프일 수도 있고, 그저 느린 것일 수도 있습니다.',
  'check.slower-here':
    '브라우저는 채점기보다 느려서 검사기의 한계일 수도 있습니다. 명령줄에서는 제 속도로 실행됩니다.',
  'check.our-limit':
    '이 실행 환경에서는 돌릴 수 없었습니다. 코드의 버그가 아니라 검사기의 한계이니 명령줄에서 해 보세요.',
  'check.compile-error': '컴파일되지 않습니다.',
  'check.opened-file':
    '프로그램이 input.txt 같은 파일을 읽습니다. 여기서는 파일을 넣어 주었지만 채점기에는 그런 파일이 없어 통과하지 못합니다. 표준 입력에서 읽으세요.',
  'check.expected': '정답',
  'check.actual': '내 출력',
  'check.stderr': '오류 출력',
  'check.matches': '시도한 모든 입력에서 다음 실수와 똑같이 동작합니다:',
  'check.unknown':
    '알려진 실수 중에는 일치하는 것이 없습니다. 올바른 실행을 보면서 내 코드와 한 단계씩 비교해 보세요.',
  'check.fix': '고치는 법 보기',
  'check.lesson': '레슨 읽기',
  'check.watch': '직접 보기',

  'check.language': '언어',
  'check.other': 'Java 및 기타',
  'check.other-text': 'Java와 그 밖의 언어는 브라우저에서 실행할 수 없습니다.',
  'check.other-link': '아래의 명령줄 방법을 이용하세요.',
  'check.code': '내 코드',
  'check.placeholder': '전체 코드를 여기에 붙여 넣으세요.',
  'check.empty': '먼저 코드를 붙여 넣으세요.',
  'check.unsaved':
    '이 브라우저에서는 작성 중인 코드를 저장할 수 없습니다. 나가기 전에 따로 복사해 두세요.',
  'check.start': '내 풀이 검사',
  'check.cancel': '취소',
  'check.cancelled': '취소했습니다.',
  'check.retry': '다시 시도',
  'check.size': '처음 실행할 때 {megabytes} MB를 내려받습니다.',
  'check.downloading': '실행 환경을 내려받는 중: {total} MB 중 {done} MB',
  'check.compiling': '프로그램을 준비하는 중…',
  'check.running': '실행 중…',
  'check.download-failed':
    '실행 환경을 내려받지 못했습니다. 인터넷 연결을 확인해 보세요. 코드는 그대로 있습니다.',
  'check.own-input': '내 입력',
  'check.run-one': '내 입력으로 실행',
  'check.copy-input': '입력 복사',
};
