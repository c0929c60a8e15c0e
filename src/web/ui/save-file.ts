/** Hands the browser a text to save as a file. */
export function saveFile(name: string, text: string, type: string): void {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // Safari reads it only once the reader has allowed the download.
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
