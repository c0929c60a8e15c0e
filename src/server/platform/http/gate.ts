import { t } from '#contract/messages.ts';
import { createFairLine, type FairLine } from './fair-line.ts';
import { Problem } from './problem.ts';

export class Overloaded extends Problem {
  constructor() {
    super(503, t('The server is very busy just now. Please try again in a few seconds.'), {
      retryAfterSeconds: 5,
    });
  }
}

/** Whose turn a piece of work takes. */
export interface Caller {
  /** An account's id, or a visitor's address. */
  client: string;
  isFavoured: boolean;
}

/** The size of each of a gate's two lanes. */
interface GateSize {
  running: number;
  /** Of the running places, how many one client may hold. */
  forOne: number;
  waiting: number;
}

export interface Gate {
  /** Does the work in its turn. When too much is waiting, the client who has sent most of it is refused. */
  pass: <Result>(caller: Caller, work: () => Result | Promise<Result>, name?: string) => Promise<Result>;
  /** For a caller who will share the result of the work called `name`: it takes their turn, if that is sooner. */
  hurry: (caller: Caller, name: string) => void;
  load: () => { running: number; waiting: number; refused: number };
}

interface Ticket {
  caller: Caller;
  enter: () => void;
  refuse: (refusal: Overloaded) => void;
}

interface Lane {
  waiting: FairLine<Ticket>;
  running: Set<Ticket>;
}

/**
 * Favoured work has a lane of its own, so neither kind can shut the other out. Work starts one piece for each
 * turn of the event loop, so cached pages are sent between any two.
 */
export function createGate(size: GateSize): Gate {
  const favoured: Lane = { waiting: createFairLine(), running: new Set() };
  const ordinary: Lane = { waiting: createFairLine(), running: new Set() };
  const laneOf = ({ isFavoured }: Caller): Lane => (isFavoured ? favoured : ordinary);
  const named = new Map<string | undefined, Ticket>();
  let refused = 0;
  let isOpening = false;

  function nextIn({ waiting, running }: Lane): Ticket | undefined {
    if (running.size >= size.running) return undefined;
    const heldBy = (client: string): number =>
      [...running].filter(({ caller }) => caller.client === client).length;
    return waiting.takeNext((client) => heldBy(client) < size.forOne);
  }

  function letNextIn(): void {
    if (isOpening) return;
    isOpening = true;
    setImmediate(() => {
      isOpening = false;
      const ticket = nextIn(favoured) ?? nextIn(ordinary);
      if (!ticket) return;
      laneOf(ticket.caller).running.add(ticket);
      ticket.enter();
      letNextIn();
    });
  }

  function lineUp(ticket: Ticket): void {
    const { waiting } = laneOf(ticket.caller);
    waiting.add(ticket.caller.client, ticket);
    letNextIn();
    if (waiting.size() <= size.waiting) return;
    refused++;
    waiting.takeSurplus()?.refuse(new Overloaded());
  }

  function admit(caller: Caller, name: string | undefined): Promise<Ticket> {
    let ticket: Ticket;
    return new Promise<Ticket>((resolve, refuse) => {
      ticket = { caller, enter: () => resolve(ticket), refuse };
      named.set(name, ticket);
      lineUp(ticket);
    }).finally(() => {
      if (named.get(name) === ticket) named.delete(name);
    });
  }

  function isSooner(caller: Caller, ticket: Ticket): boolean {
    if (caller.isFavoured !== ticket.caller.isFavoured) return caller.isFavoured;
    const { waiting } = laneOf(caller);
    return waiting.of(caller.client).length < waiting.of(ticket.caller.client).indexOf(ticket);
  }

  return {
    async pass(caller, work, name) {
      const ticket = await admit(caller, name);
      try {
        return await work();
      } finally {
        laneOf(ticket.caller).running.delete(ticket);
        letNextIn();
      }
    },
    hurry(caller, name) {
      const ticket = named.get(name);
      if (!ticket || !isSooner(caller, ticket)) return;
      const { waiting } = laneOf(ticket.caller);
      if (waiting.remove(ticket.caller.client, ticket)) lineUp(Object.assign(ticket, { caller }));
    },
    load: () => ({
      running: favoured.running.size + ordinary.running.size,
      waiting: favoured.waiting.size() + ordinary.waiting.size(),
      refused,
    }),
  };
}
