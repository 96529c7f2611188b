/** Brackets, prefix operators and blocks inside one another. */
export const MAX_NESTING = 200;

/** Operators, joins or set operations in a row, each of which makes the tree one level deeper. */
export const MAX_CHAIN = 1000;

/** What a PySpark or Scala script may do before it is stopped. */
export const MAX_STEPS = 500_000;
export const MAX_CALL_DEPTH = 50;
export const MAX_DATAFRAMES = 3000;

/** Items in a list, characters in a string, and nodes in a column or a DataFrame's plan. */
export const MAX_VALUE_SIZE = 200_000;
