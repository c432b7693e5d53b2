/** Turns a saved file into text, whether it is UTF-8, UTF-16 or CP949 (Korean Windows). */
export function decodeText(bytes: Uint8Array): string {
  // Without a byte order mark, UTF-16 shows itself by the zero half of every digit.
  const isBigEndian = bytes[0] === 0xfe && bytes[1] === 0xff;
  const isLittleEndian = bytes[0] === 0xff && bytes[1] === 0xfe;
  const zeros = [0, 0];
  bytes.subarray(0, 1000).forEach((byte, index) => (zeros[index % 2] += byte === 0 ? 1 : 0));
  if (isBigEndian || isLittleEndian || zeros[0] + zeros[1] > 1) {
    const bigEndian = isBigEndian || (!isLittleEndian && zeros[0] > zeros[1]);
    return new TextDecoder(bigEndian ? 'utf-16be' : 'utf-16le').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('euc-kr').decode(bytes);
  }
}
