import { mkdtempSync, rmSync, statSync } from 'node:fs';
import { chmod, chown, open, realpath, rename, writeFile } from 'node:fs/promises';
import { basename, dirname, join, resolve } from 'node:path';

/** What Windows and some network drives answer when asked to sync a folder. */
const CANNOT_SYNC = ['EACCES', 'EINVAL', 'EISDIR', 'ENOTSUP', 'EPERM'];

async function sync(path: string, flags: string): Promise<void> {
  const handle = await open(path, flags);
  await handle.sync().finally(() => handle.close());
}

/** Waits until a file's bytes, or a folder's names, are on the disk. */
export async function flush(path: string): Promise<void> {
  if (!statSync(path).isDirectory()) return sync(path, 'r+');
  await sync(path, 'r').catch((fault) => {
    if (!CANNOT_SYNC.includes(fault.code)) throw fault;
  });
}

/**
 * Has `make` write a file or folder under a temporary name, and gives it the name `path` only once it is whole and on
 * the disk. A file that it replaces hands on its mode and owner.
 */
export async function writeAtomically<T>(path: string, make: (draft: string) => T | Promise<T>): Promise<T> {
  const before = statSync(path, { throwIfNoEntry: false });
  const target = before ? await realpath(path) : resolve(path);
  // A folder, so that whatever SQLite writes beside the draft goes with it. It is made synchronously, since a signal
  // that was handled before `clear` is registered would leave it behind.
  const folder = mkdtempSync(`${target}.partial-`);
  const clear = (): void => rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  process.once('exit', clear);
  try {
    const draft = join(folder, basename(target));
    const made = await make(draft);
    await flush(draft);
    if (before) await chmod(draft, before.mode);
    if (before && process.getuid?.() === 0) await chown(draft, before.uid, before.gid);
    await rename(draft, target);
    await flush(dirname(target));
    return made;
  } finally {
    process.off('exit', clear);
    clear();
  }
}

/** The error for a file that could not be written, without the temporary name that the system would quote. */
export function notWritten(path: string, fault: NodeJS.ErrnoException): Error {
  const why = fault.code === 'ENOENT' ? 'its folder does not exist' : fault.message.replace(/^E\w+: ([^,]+).*/s, '$1');
  return new Error(`${path} could not be written: ${why}.`, { cause: fault });
}

/** Writes a command's output. If that fails, what the file held before is still there. */
export async function writeOutput(path: string, content: string | Uint8Array): Promise<void> {
  const write = (to: string): Promise<void> => writeFile(to, content);
  // A pipe or a device, such as /dev/stdout, is written to and never replaced.
  const special = statSync(path, { throwIfNoEntry: false })?.isFile() === false;
  await (special ? write(path) : writeAtomically(path, write)).catch((fault) => {
    throw notWritten(path, fault);
  });
}
