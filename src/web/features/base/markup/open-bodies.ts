/** What a body's editor does for a merge. Both are done at once, so that no key is pressed in between. */
export interface OpenBody {
  /** Gives the form what has been typed since the last pause. */
  handOver: () => void;
  /** Shows a text that holds somebody else's changes. Call it before the form gets that text. */
  takeIn: (html: string) => void;
}

/** A page has one at most, and none until the editor's script has arrived. */
export const openBodies = new Set<OpenBody>();
