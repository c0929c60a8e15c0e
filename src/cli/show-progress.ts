/** A terminal gets one line that counts up, and a log a line every few seconds. */
export function showProgress(): {
  show: (progress: { stage: string; done: number }) => void;
  end: () => void;
} {
  const { isTTY } = process.stderr;
  const clearLine = '\r\u001B[K';
  let shownAt = isTTY ? -Infinity : performance.now();
  return {
    show({ stage, done }) {
      if (performance.now() - shownAt < (isTTY ? 100 : 2000)) return;
      shownAt = performance.now();
      const line = done > 0 ? `${stage}: ${done.toLocaleString('en')}` : `${stage}…`;
      process.stderr.write(isTTY ? clearLine + line : `${line}\n`);
    },
    end() {
      if (isTTY) process.stderr.write(clearLine);
    },
  };
}
