/** Caches a property of immutable nodes. An unchanged subtree is the same object, so it is computed once. */
export function memoize<N extends object, V>(compute: (node: N) => V): (node: N) => V {
  const known = new WeakMap<N, V>();
  return (node) => {
    let value = known.get(node);
    if (value === undefined) {
      value = compute(node);
      known.set(node, value);
    }
    return value;
  };
}
