import { type FileKind, fileKinds, formatNamed } from '#contract/files.ts';
import { decoded } from './old-addresses.ts';
import type { SourceFile } from './source.ts';

type FileFinder = (address: string) => SourceFile | undefined;

/** WordPress keeps each upload in several sizes. */
const sizeEnding = /(?:-\d+x\d+|-scaled)(?=\.\w+$)/;

/** By its ending, be it a file's path or a web address. */
export function namesPicture(address: string): boolean {
  return /\.(?:jpe?g|png|gif|webp|avif|heic)(?:\?|$)/i.test(address);
}

export function isFileKind(name: string | undefined): name is FileKind {
  return fileKinds.some((kind) => kind === name);
}

export function fileKindOf(address: string): FileKind | undefined {
  return formatNamed(fileNameOf(address))?.kind;
}

export function fileNameOf(address: string): string {
  return decoded(
    address
      .replace(/[?#].*/s, '')
      .split('/')
      .findLast(Boolean) ?? address,
  );
}

/** What all sizes of one picture have in common. */
export function stemOf(address: string): string {
  const name = fileNameOf(decoded(address)).toLowerCase();
  return name.replace(sizeEnding, '').replace(/\.\w+$/, '');
}

/** Finds the file for an old address, by as much of the end of their paths as agrees. */
export function fileFinder(files: SourceFile[]): FileFinder {
  const byName = new Map<string, SourceFile[]>();
  for (const file of files) {
    const [name = ''] = stepsBack(file.path);
    byName.set(name, [...(byName.get(name) ?? []), file]);
  }

  return (address) => {
    const [name = '', ...folders] = stepsBack(decoded(address.replace(/[?#].*/s, '')));
    const original = namesPicture(name) ? name.replace(sizeEnding, '') : name;
    for (const wanted of [original, original.replace(/(?=\.\w+$)/, '-scaled'), name]) {
      const file = closest(byName.get(wanted) ?? [], folders);
      if (file) return file;
    }
    return undefined;
  };
}

/** The wrong picture is worse than none, so neither another month's file nor one of two equals will do. */
function closest(files: SourceFile[], folders: string[]): SourceFile | undefined {
  const [best, second] = files
    .flatMap((file) => {
      const own = stepsBack(file.path).slice(1);
      const differing = own.findIndex((folder, index) => folder !== folders[index]);
      const isOtherDate = [own[differing], folders[differing]].every((folder) => /^\d+$/.test(folder ?? ''));
      return isOtherDate ? [] : { file, agreeing: differing < 0 ? own.length + 0.5 : differing };
    })
    .sort((a, b) => b.agreeing - a.agreeing);
  return best?.agreeing === second?.agreeing ? undefined : best?.file;
}

function stepsBack(path: string): string[] {
  return path.normalize('NFC').toLowerCase().split('/').reverse();
}
