/** Remembered, so that the next page's bar has its Dashboard link from the first paint. It opens nothing. */
export function markStaff(isStaff: boolean): void {
  document.documentElement.classList.toggle('staff', isStaff);
  try {
    if (isStaff) localStorage.setItem('staff', 'yes');
    else localStorage.removeItem('staff');
  } catch {
    // The link then comes with the reader's details.
  }
}

/** A spinner stands in place of the bar while `change` signs somebody in or out. */
export async function whileSwitching(change: () => Promise<unknown>): Promise<void> {
  const { classList } = document.documentElement;
  classList.add('switching');
  await change().finally(() => classList.remove('switching'));
}

export function isSwitching(): boolean {
  return document.documentElement.classList.contains('switching');
}
