/** A queue for each client. The clients take turns, so nobody waits longer for another's having sent much. */
export interface FairLine<Item> {
  add: (client: string, item: Item) => void;
  /** False if the item has already been taken. */
  remove: (client: string, item: Item) => boolean;
  /** Takes the first item of the next client who `mayGo`, and sends that client to the back. */
  takeNext: (mayGo: (client: string) => boolean) => Item | undefined;
  /** Takes the last item of the client who has most. Among equals, that is the one furthest back. */
  takeSurplus: () => Item | undefined;
  of: (client: string) => Item[];
  size: () => number;
}

export function createFairLine<Item>(): FairLine<Item> {
  // A map keeps the order in which its keys were set, which is the order of the turns.
  const queues = new Map<string, Item[]>();
  const of = (client: string): Item[] => queues.get(client) ?? [];

  function keep(client: string, items: Item[]): void {
    if (items.length > 0) queues.set(client, items);
    else queues.delete(client);
  }

  return {
    add: (client, item) => keep(client, [...of(client), item]),
    remove(client, item) {
      const items = of(client);
      keep(
        client,
        items.filter((other) => other !== item),
      );
      return items.includes(item);
    },
    takeNext(mayGo) {
      const client = [...queues.keys()].find(mayGo);
      if (client === undefined) return undefined;
      const [first, ...rest] = of(client);
      queues.delete(client);
      keep(client, rest);
      return first;
    },
    takeSurplus() {
      const [client, items] = [...queues].reduce((most, next) =>
        next[1].length >= most[1].length ? next : most,
      );
      keep(client, items.slice(0, -1));
      return items.at(-1);
    },
    of,
    size: () => [...queues.values()].reduce((all, items) => all + items.length, 0),
  };
}
