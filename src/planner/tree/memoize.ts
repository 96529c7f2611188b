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
  next: Note | undefined;
}

/**
 * Keeps notes on a node in a private field, which spreading, comparing and cloning all ignore.
 * A WeakMap would do the same, but its upkeep by the garbage collector doubles the time to plan.
 */
class Notes extends Host {
  #first: Note;

  constructor(node: object, first: Note) {
    super(node);
    this.#first = first;
  }

  static of(node: object): Note | undefined {
    return #first in node ? node.#first : undefined;
  }
}

/** Caches a property of immutable nodes. An unchanged subtree is the same object, so it is computed once. */
export function memoize<N extends object, V>(compute: (node: N) => V): (node: N) => V {
  return (node) => {
    // What is asked first is asked most, so new notes go last.
    let last: Note | undefined;
    for (let note = Notes.of(node); note; note = note.next) {
      if (note.subject === compute) return note.value as V;
      last = note;
    }
    const value = compute(node);
    last ??= Notes.of(node);
    const note = { subject: compute, value, next: last?.next };
    if (last) last.next = note;
    else new Notes(node, note);
    return value;
  };
}
