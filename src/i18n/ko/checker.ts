export const checker = {
  'check.phase.testing': '검사 중: 케이스 {total}개 중 {done}개',
  'check.phase.diagnosing':
    '틀리는 입력을 찾았습니다. 알려진 실수와 비교 중: {total}개 중 {done}개',
  'check.phase.shrinking': '입력을 줄이는 중…',

  'finding.passed':
    '케이스 {cases}개를 모두 통과했습니다. 맞을 가능성이 높지만 증명된 것은 아닙니다.',
  'finding.unfinished':
    '검사를 끝내지 못했습니다. 실행할 수 있었던 케이스 {cases}개는 통과했습니다. {why}',
  'finding.right': '맞았습니다.',
  'finding.wrong': '틀렸습니다.',
  'finding.silent': '프로그램이 아무것도 출력하지 않았습니다.',
  'finding.not-a-number': '출력에서 답을 찾을 수 없습니다.',
  'finding.flood':
    '출력이 1 MB를 넘어 프로그램을 멈췄습니다. 반복문 안에 출력문이 있는지 살펴보세요.',
  'finding.crash': '이 입력에서 런타임 에러가 났습니다.',
  'finding.endless':
    '이렇게 작은 입력을 두 번 돌려도 끝나지 않았습니다. 무한 루프가 없는지 살펴보세요.',
  'finding.slow':
    '이 입력에서 제한 시간 안에 끝나지 않았습니다. 무한 루프일 수도 있고, 그저 느린 것일 수도 있습니다.',
  'check.slower-here':
    '브라우저는 채점기보다 느려서 채점기에서는 통과할 수도 있습니다. 명령줄에서는 제 속도로 실행됩니다.',
  'finding.our-limit':
    '채점기에는 있지만 여기에는 없는 기능을 쓰고 있습니다. 검사기의 한계이니 명령줄에서 해 보세요.',
  'finding.compile-error': '컴파일되지 않습니다.',
  'check.expected': '정답',
  'check.actual': '내 출력',
  'check.stderr': '오류 출력',
  'check.matches': '시도한 모든 입력에서 다음 실수와 똑같이 동작합니다:',
  'check.unknown': '알려진 실수 중에는 이 코드의 답을 모두 설명하는 것이 없습니다.',
  'check.fix': '고치는 법 보기',
  'check.lesson': '레슨 읽기',
  'check.watch': '직접 보기',

  'check.language': '언어',
  'check.other': '다른 언어',
  'check.code': '내 코드',
  'check.keys': 'Tab은 들여쓰기, 나가려면 Esc를 누른 뒤 Tab',
  'check.placeholder': '전체 코드를 여기에 쓰거나 붙여 넣으세요.',
  'check.empty': '실행할 코드가 아직 없습니다.',
  'check.start': '내 풀이 검사',
  'check.cancel': '취소',
  'check.cancelled': '취소했습니다.',
  'check.retry': '다시 시도',
  'check.size': '처음 실행할 때 {megabytes} MB를 내려받습니다.',
  'check.downloading': '실행 환경을 내려받는 중: {total} MB 중 {done} MB',
  'check.compiling': '프로그램을 준비하는 중…',
  'check.running': '실행 중…',
  'check.own-input': '내 입력',
  'check.run-one': '내 입력으로 실행',
  'check.copy-input': '입력 복사',
  'check.phase.following': '처음 어긋나는 곳을 찾는 중…',
  'finding.cannot-build':
    '채점기에서는 될 수도 있지만 여기서는 빌드할 수 없습니다. 검사기의 한계이니 명령줄에서 해 보세요.',
  'finding.stack':
    '이 입력에서 스택이 넘쳤습니다. 채점기는 스택 크기가 달라서 거기서도 넘칠지는 알 수 없습니다.',
  'finding.memory':
    '이 입력에서 메모리가 모자랐습니다. 채점기는 메모리 제한이 달라서 거기서도 모자랄지는 알 수 없습니다.',
  'finding.not-started': '프로그램이 시작되기도 전에 명령이 실패했습니다.',
  'finding.wrong-behind-prints': '틀렸습니다. 출력 가운데 {answer:을/를} 답으로 보았습니다.',
  'finding.right-but-slow':
    '맞지만 느립니다. 끝까지 실행된 케이스 {cases}개는 모두 맞았고, 가장 큰 케이스에서만 시간이 초과됩니다.',
  'finding.outside':
    '정답과 다르게 나왔지만, 문제의 제한을 벗어난 입력이라 틀렸다고 할 수 없습니다.',
  'check.matches-both': '시도한 모든 입력에서 다음 두 실수를 함께 한 코드와 똑같이 동작합니다:',
  'check.clues': '확실하지는 않지만 단서는 있습니다:',
  'check.fixed': '지난번 반례에서는 이제 정답이 나옵니다. 다음 반례입니다.',
  'check.stale': '이 검사 뒤에 코드가 바뀌었습니다. 다시 검사하면 이 입력부터 실행합니다.',
  'check.stale-plain': '이 검사 뒤에 코드가 바뀌었습니다.',
  'check.line': '{line}번째 줄',
  'check.looks-like': '{language} 코드로 보입니다.',
  'check.switch': '{language} 선택',
  'check.version': '실행 환경은 {version}입니다.',
  'load-error.connection':
    '실행 환경을 내려받지 못했습니다. 인터넷 연결을 확인해 보세요. 코드는 그대로 있습니다.',
  'load-error.stalled-download': '내려받기가 멈췄습니다. 코드는 그대로 있습니다.',
  'load-error.redeployed':
    '이 페이지를 연 뒤에 사이트가 업데이트되었습니다. 새로고침해 주세요. 코드는 저장되어 있습니다.',
  'load-error.server':
    '서버가 실행 환경을 온전히 보내 주지 않았습니다. 잠시 뒤에 다시 시도해 보세요.',
  'load-error.old-browser':
    '브라우저가 오래되어 이 언어를 실행할 수 없습니다. 브라우저를 업데이트하거나 명령줄을 이용하세요.',
  'load-error.start':
    '실행 환경을 내려받았지만 시작하지 못했습니다. 다른 탭을 닫아 메모리를 비우면 될 수도 있습니다.',
  'load-error.stalled-compile':
    '프로그램을 준비하는 데 너무 오래 걸려 멈췄습니다. 코드가 틀렸다는 뜻은 아닙니다.',
  'load-error.checker': '검사기 자체에 오류가 났습니다. 코드가 틀렸다는 뜻은 아닙니다.',
  'check.lessons': '레슨:',
  'finding.passed-slowly':
    '케이스 {cases}개를 모두 통과했지만 느립니다. 아래 입력은 여기서 백준의 제한인 2초를 넘깁니다.',
  'finding.needless-prints':
    '답은 주어진 코드가 출력하니 함수에서는 출력할 필요가 없습니다. 제출하기 전에 출력문을 지우세요.',
  'check.switch-judge': '{judge} 형식으로 검사',
  'check.cut-short': '검사가 도중에 끊겨서 아직 찾지 못한 것이 있을 수 있습니다.',
};
