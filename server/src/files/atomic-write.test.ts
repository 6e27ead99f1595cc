import { execFileSync } from 'node:child_process';
import { lstatSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { useFolders } from '../store/testing/files';
import { writeAtomically, writeOutput } from './atomic-write';

const folder = useFolders();

test('a write that fails half way leaves the file as it was, and nothing beside it', async () => {
  const [where, name] = [folder(), 'track.json'];
  writeFileSync(join(where, name), 'before');
  const writing = writeAtomically(join(where, name), (draft) => {
    writeFileSync(draft, 'half');
    throw new Error('Disk full');
  });
  await expect(writing).rejects.toThrow('Disk full');
  expect([readdirSync(where), readFileSync(join(where, name), 'utf8')]).toEqual([[name], 'before']);
});

test('output goes through a link, and keeps the file’s mode', async () => {
  const [file, link] = [join(folder(), 'file'), join(folder(), 'link')];
  writeFileSync(file, 'before', { mode: 0o640 });
  symlinkSync(file, link);
  await writeOutput(link, 'after');
  expect([readFileSync(file, 'utf8'), statSync(file).mode & 0o777]).toEqual(['after', 0o640]);
  expect(lstatSync(link).isSymbolicLink()).toBe(true);
});

test('output can go to a pipe', async () => {
  const pipe = join(folder(), 'pipe');
  execFileSync('mkfifo', [pipe]);
  const [heard] = await Promise.all([readFile(pipe, 'utf8'), writeOutput(pipe, 'track')]);
  expect([heard, statSync(pipe).isFIFO()]).toEqual(['track', true]);
});
