export const race = {
  title: "Join race",
  intro: "One inner join of two generated tables, run six ways. Every count comes from running it.",
  sliders: {
    largeRows: "Large table",
    smallRows: "Small table",
    partitions: "Partitions",
    skew: "Rows with one hot key",
  },
  presorted: "The files are sorted by key already",
  measure: "What to plot",
  measures: { work: "Total work", busiest: "Busiest task", held: "Memory" },
  meanings: {
    work: "Steps, over all tasks. A broadcast is sent once to each task. On a cluster, sending a row costs far more than comparing it.",
    busiest: "The rows that the busiest task of the join is given. A stage lasts as long as its slowest task.",
    held: "The most rows that one task of the join holds at once. A Sort is not counted, since it can spill to disk.",
  },
  kinds: { moving: "rows sent", sorting: "sort comparisons", hashing: "hash probes", matching: "join comparisons" },
  imaginary: "imaginary",
  gaveUp: (steps: string): string => `stopped after ${steps} steps`,
  offScale: "off the scale",
  verdict: (ratio: string, held: string): string =>
    `Spark has no broadcast sort-merge join. Here it would do ${ratio}× the work of BroadcastHashJoin, and each task would still hold all ${held} rows of the small table.`,
};
