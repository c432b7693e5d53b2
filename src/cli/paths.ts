import { resolve } from 'node:path';

/** Where the user typed the command. `npm run cli` moves to the project's root, so ask npm. */
export function usersFolder(): string {
  const { npm_lifecycle_event: script, INIT_CWD } = process.env;
  return script === 'cli' && INIT_CWD ? INIT_CWD : process.cwd();
}

export function fromUsersFolder(path: string): string {
  return resolve(usersFolder(), path);
}

const FILE_ERRORS: Record<string, string> = {
  ENOENT: 'There is no such file.',
  EISDIR: 'This is a folder, not a file.',
  EACCES: 'Permission was denied.',
};

export function describeFileError(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return FILE_ERRORS[code] ?? message;
}
