const files = new Map<string, File>();

/** Stands for a picture whose file the clipboard did not hold, or that was not uploaded before a reload. */
export const missingFile = 'missing';

/** A picture in the text names its file by this key until it is uploaded. */
export function holdFile(file: File): string {
  const key = String(files.size);
  files.set(key, file);
  return key;
}

export function heldFile(key: string | null): File | undefined {
  return key === null ? undefined : files.get(key);
}
