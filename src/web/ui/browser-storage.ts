import type { z } from 'zod';

type Area = 'localStorage' | 'sessionStorage';

/** What storage holds under `key`, if the browser allows it and it still has the expected shape. */
export function readStored<Value>(
  key: string,
  schema: z.ZodType<Value>,
  area: Area = 'localStorage',
): Value | undefined {
  try {
    return schema.parse(JSON.parse(window[area].getItem(key) ?? ''));
  } catch {
    return undefined;
  }
}

export function storedKeys(prefix: string, area: Area = 'localStorage'): string[] {
  try {
    return Object.keys(window[area]).filter((key) => key.startsWith(prefix));
  } catch {
    return [];
  }
}

/** Undefined removes the key. False when storage is full or forbidden. */
export function writeStored(key: string, value: unknown, area: Area = 'localStorage'): boolean {
  try {
    if (value === undefined) window[area].removeItem(key);
    else window[area].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
