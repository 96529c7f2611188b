/** What each strategy and preparation rule does, under Spark's name for it. */
export const physicalRules = {
  LogicalQueryStageStrategy: "Keeps the stages that have started to run when adaptive execution plans the query again.",
  SpecialLimits: "Plans a limit at the root, or over a sort, without sorting or moving every row.",
  Aggregation: "Plans an aggregate in phases: partial results in each partition, then merged by key.",
  Window: "Plans a window, which needs each of its partitions together and in order.",
  WindowGroupLimit: "Plans the top rows of each group twice: before the shuffle, and after it.",
  JoinSelection: "Picks one of the five join operators, from the keys, the hints and the estimated sizes.",
  InMemoryScans: "Reads a cached query from memory.",
  PythonEvals: "Plans the operator that sends rows to a Python worker.",
  SparkScripts: "Plans the operator that pipes rows through a script.",
  BasicOperators: "Plans a node that has just one physical counterpart.",
  FileSourceStrategy: "Plans a scan together with the filters and columns above it, and hands both to the file reader.",
  InsertAdaptiveSparkPlan:
    "Wraps the plan so that Spark can revise it while it runs. Code is generated later, stage by stage.",
  CoalesceBucketsInJoin: "Reads several buckets as one, so that both sides of a join have the same number.",
  PlanDynamicPruningFilters: "Feeds a pruning filter from the join's broadcast, or drops it when there is none.",
  PlanSubqueries: "Gives each remaining subquery a physical plan of its own.",
  PlanAdaptiveSubqueries: "Gives each remaining subquery an adaptive plan of its own.",
  RemoveRedundantProjects: "Drops Projects that hand on the columns they were given.",
  EnsureRequirements: "Adds an Exchange or a Sort wherever an input does not offer what its operator requires.",
  InsertSortForLimitAndOffset: "Sorts again where gathering rows for a limit would lose their order.",
  RemoveRedundantWindowGroupLimits: "Drops the early top-rows pass when no shuffle follows it.",
  DisableUnnecessaryBucketedScan: "Stops reading by bucket when nothing gains from it, which allows more tasks.",
  ApplyColumnarRulesAndInsertTransitions:
    "Adds ColumnarToRow where batches of columns meet an operator that takes rows.",
  CollapseCodegenStages: "Fuses runs of operators into one generated function each, marked *(n).",
  ReuseExchangeAndSubquery: "Computes equal exchanges and subqueries once, and reads the result again.",
};
