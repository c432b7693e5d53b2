import { existsSync, readdirSync, readFileSync } from 'node:fs';

export function readCases(name) {
  const text = readFileSync(`tests/cases/${name}.jsonl`, 'utf8');
  return text
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
}

/** The judge's samples are not ours to copy, so they are read from beside the project. */
const SAMPLES = '../shared/samples';
export const hasSamples = existsSync(SAMPLES);
export const NO_SAMPLES = `the official samples are not in ${SAMPLES}`;

export function readSamples(number) {
  const folder = `${SAMPLES}/${number}`;
  return readdirSync(folder)
    .filter((file) => file.endsWith('.in'))
    .map((file) => ({
      input: readFileSync(`${folder}/${file}`, 'utf8'),
      answer: readFileSync(`${folder}/${file.replace('.in', '.out')}`, 'utf8').trim(),
    }));
}

export function mustRead(problem, text) {
  const reading = problem.read(text);
  if (!reading.ok) throw new Error(`Refused: ${JSON.stringify(reading)}`);
  return reading.input;
}
