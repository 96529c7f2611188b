export interface RaceSetup {
  readonly largeRows: number;
  readonly smallRows: number;
  readonly partitions: number;
  /** The percentage of the large table's rows that are given one and the same key. */
  readonly skew: number;
  /** Every file is in key order already. */
  readonly presorted: boolean;
}

/** The values that each slider stops at. */
export const RACE_STOPS = {
  largeRows: [500, 1000, 2000, 5000, 10_000],
  smallRows: [10, 20, 50, 100, 200, 500, 1000, 2000, 5000],
  partitions: [1, 2, 4, 8, 16, 32],
  skew: [0, 10, 20, 30, 40, 50, 60, 70, 80, 90],
} as const;

export const RACE_START: RaceSetup = { largeRows: 2000, smallRows: 100, partitions: 4, skew: 0, presorted: false };

/** A runner is stopped after this many steps. Only a nested loop gets so far. */
export const RACE_BUDGET = 3_000_000;

export const IMAGINARY_JOIN = "BroadcastSortMergeJoin";
