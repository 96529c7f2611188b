import type { Measure, StartedStage } from "./index.ts";

/** What a learner says that a stage produced. */
export interface StageOutcome {
  readonly sizeInBytes: number;
  /** How many times larger the first partition is than each of the others. 1 when left out. */
  readonly skew?: number | undefined;
}

/** Spark's default for `spark.sql.files.maxPartitionBytes`: about what one task reads, and so writes. */
const BYTES_PER_TASK = 128 * 2 ** 20;

/** Sizes are numbers here, and an estimate can be as large as the product of two tables. */
const estimateOf = ({ estimate }: StartedStage): StageOutcome => ({
  sizeInBytes: Math.min(Number(estimate), Number.MAX_SAFE_INTEGER),
});

/** As many tasks as a large cluster might run, which bounds the pieces of a skewed partition. */
const MOST_TASKS = 1000;

/**
 * Fills in a stage's statistics from an outcome, by stage id, or else from the planner's estimate. It takes the
 * shuffle files to be as large as the rows, and the partitions to be equal but for the skewed one.
 */
export const assuming =
  (outcomes: ReadonlyMap<number, StageOutcome>): Measure =>
  (started) => {
    const { sizeInBytes: size, skew = 1 } = outcomes.get(started.stage.id) ?? estimateOf(started);
    const sizeInBytes = Math.round(size);
    const share = sizeInBytes / (started.partitions - 1 + skew);
    return {
      sizeInBytes,
      rowCount: Math.ceil(sizeInBytes / started.rowWidth),
      partitionBytes: Array.from({ length: started.partitions }, (_, index) =>
        Math.ceil(index === 0 ? share * skew : share),
      ),
      mappers: Math.min(MOST_TASKS, Math.max(2, Math.ceil(sizeInBytes / BYTES_PER_TASK))),
    };
  };
