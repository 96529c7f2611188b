/** Brackets, prefix operators and blocks inside one another. */
export const MAX_NESTING = 200;

/** Operators, joins or set operations in a row, each of which makes the tree one level deeper. */
export const MAX_CHAIN = 1000;
