const retryMs = 15_000;

/** Attempts now, whenever the network returns, and at intervals, until the returned function is called. */
export function keepTrying(attempt: () => void): () => void {
  attempt();
  const timer = setInterval(attempt, retryMs);
  addEventListener('online', attempt);
  return () => {
    clearInterval(timer);
    removeEventListener('online', attempt);
  };
}
