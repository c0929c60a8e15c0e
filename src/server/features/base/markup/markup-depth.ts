export interface DepthWatch {
  onOpenTag: () => void;
  onCloseTag: (name: string, isImplied: boolean) => void;
}

/** The parser keeps track of these until their own closing tag comes. */
const foreign = /^(?:svg|math|m[inos]|mtext|annotation-xml|foreignobject|desc|title)$/;

/** The parser slows with each open tag, so a megabyte of them would hold the server for a minute. */
export function watchDepth(deepest: number, refusal: () => Error): DepthWatch {
  let depth = 0;
  return {
    onOpenTag() {
      if (++depth > deepest) throw refusal();
    },
    onCloseTag(name, isImplied) {
      if (!isImplied || !foreign.test(name)) depth--;
    },
  };
}
