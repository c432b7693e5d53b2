// All of a reader's work as one file. `docs/formats.md` describes it.
import { mergeShelves, readShelf, writeShelf } from './shelf.ts';
import { listStoredKeys, readStored, writeStored } from './storage.ts';

const FORMAT = 'shark-school-work';
const VERSION = 1;
const DRAFT = /^(?:earlier:)?((?:widget|program|step):.+)/;
/** Worth having where the reader has none yet. */
const SETTING = /^(theme|code-language|judge|pinned:.+|passed:.+)$/;

export function printBackup(): string {
  const records = Object.fromEntries(listStoredKeys().map((key) => [key, readStored(key)]));
  return JSON.stringify({ format: FORMAT, v: VERSION, records }, undefined, 1);
}

function mergeRecord(key: string, records: Record<string, unknown>): boolean {
  const [mine, theirs] = [readStored(key), records[key]];
  const [, draftKey] = DRAFT.exec(key) ?? [];
  if (draftKey) {
    const old = readShelf(draftKey);
    const given = readShelf(draftKey, (name) => records[name]);
    return writeShelf(draftKey, mergeShelves(old, given), old);
  }
  if (key === 'progress') return writeStored(key, [...new Set([mine ?? [], theirs].flat())]);
  if (key.startsWith('passed:') && mine && mine !== theirs) {
    // Two answers have passed one step, so the file's joins that step's drafts.
    const step = key.replace('passed:', 'earlier:step:');
    return mergeRecord(step, { [step]: [{ text: theirs }] });
  }
  return mine !== undefined || !SETTING.test(key) || writeStored(key, theirs);
}

/** Adds a file's work to what is here. Nothing is overwritten. */
export function mergeBackup(text: string): 'merged' | 'foreign' | 'newer' | 'full' {
  let file;
  try {
    file = JSON.parse(text);
  } catch {
    return 'foreign';
  }
  if (file?.format !== FORMAT || !file.records) return 'foreign';
  if (file.v !== VERSION) return 'newer';
  const results = Object.keys(file.records).map((key) => mergeRecord(key, file.records));
  return results.every(Boolean) ? 'merged' : 'full';
}
