/** Turns a saved file into text, whether it is UTF-8, UTF-16 or CP949 (Korean Windows). */
export function decodeText(bytes: Uint8Array): string {
  const decode = (encoding: string, fatal?: boolean): string =>
    new TextDecoder(encoding, { fatal }).decode(bytes);
  // UTF-16 shows itself by its mark or by zero bytes, and only the right byte order yields digits.
  if (bytes[0] > 0xfd || bytes.includes(0)) {
    const [little, big] = [decode('utf-16le'), decode('utf-16be')];
    const countDigits = (text: string): number => text.split(/[1-9１-９]/).length;
    return countDigits(big) > countDigits(little) ? big : little;
  }
  try {
    return decode('utf-8', true);
  } catch {
    return decode('euc-kr');
  }
}
