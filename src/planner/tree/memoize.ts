/** A constructor that returns its argument makes a subclass add its private fields to that object. */
class Host {
  constructor(node: object) {
    // biome-ignore lint/correctness/noConstructorReturn: returning the node is this class's whole purpose.
    return node;
  }
}

interface Note {
  readonly subject: unknown;
  readonly value: unknown;
  readonly next: Note | undefined;
}

/**
 * Keeps notes on a node in a private field, which spreading, comparing and cloning all ignore.
 * A WeakMap would do the same, but its upkeep by the garbage collector doubles the time to plan.
 */
class Notes extends Host {
  #first: Note | undefined;

  static read(node: object, subject: unknown): Note | undefined {
    let note = #first in node ? node.#first : undefined;
    while (note && note.subject !== subject) note = note.next;
    return note;
  }

  static write(node: object, subject: unknown, value: unknown): void {
    const notes = #first in node ? node : new Notes(node);
    notes.#first = { subject, value, next: notes.#first };
  }
}

/** Caches a property of immutable nodes. An unchanged subtree is the same object, so it is computed once. */
export function memoize<N extends object, V>(compute: (node: N) => V): (node: N) => V {
  return (node) => {
    const note = Notes.read(node, compute);
    if (note) return note.value as V;
    const value = compute(node);
    Notes.write(node, compute, value);
    return value;
  };
}
