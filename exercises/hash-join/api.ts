/** A row is its join key and a name to tell it by. */
export interface Row {
  key: number | null;
  name: string;
}

/** The streamed side is the left one. */
export type JoinType = "Inner" | "LeftOuter" | "LeftSemi" | "LeftAnti";

/**
 * An output row, as the names of the rows that it is made of.
 * An outer join pads with null. Semi and anti joins give the left row alone.
 */
export type Joined = [left: string, right: string | null] | [left: string];
