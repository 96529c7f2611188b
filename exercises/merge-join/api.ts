/** A row is its join key and a name to tell it by. */
export type Row = [key: number | null, name: string];

/** The names of two rows that match. */
export type Pair = [left: string, right: string];

export const keyOf = (row: Row): number | null => row[0];

export const pair = (left: Row, right: Row): Pair => [left[1], right[1]];
