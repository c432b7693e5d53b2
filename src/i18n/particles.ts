/** The last sound of each digit as it is read aloud: 영 일 이 삼 사 오 육 칠 팔 구. */
const DIGIT_NAMES = '영일이삼사오육칠팔구';
const FINAL_RIEUL = 8;

/** The syllable with which a word or a number ends when spoken. */
function lastSyllable(text: string): string {
  const last = /[\d가-힣](?=[^\d가-힣]*$)/.exec(text)?.[0] ?? '가';
  // Round numbers end in 십, 백, 천, 만 or 억, which take the same particles as 영. Only 조 differs.
  if (/[1-9]0{12,15}$/.test(text.replaceAll(',', ''))) return '조';
  return DIGIT_NAMES[Number(last)] ?? last;
}

/** Adds the form of a Korean particle that fits. The first form is for after a consonant. */
export function addParticle(text: string, [afterConsonant, afterVowel]: string[]): string {
  const final = (lastSyllable(text).charCodeAt(0) - 0xac00) % 28;
  const takesVowelForm = final === 0 || (final === FINAL_RIEUL && afterConsonant.startsWith('으'));
  return text + (takesVowelForm ? afterVowel : afterConsonant);
}
