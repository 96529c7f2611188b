export const pasted = {
  title: "Read your own plan",
  lede: "Paste what EXPLAIN or df.explain() printed, in any mode, from Spark 3 or 4. It never leaves your browser.",
  input: "Your plan",
  placeholder: "== Physical Plan ==\nAdaptiveSparkPlan isFinalPlan=false\n+- …",
  example: "Try an example",
  noPlan: 'This text holds no plan. Paste what Spark printed, from "== Physical Plan ==" on.',
  phase: "Phase",
  phases: {
    parsed: "Parsed",
    analyzed: "Analyzed",
    optimized: "Optimized",
    initial: "Initial plan",
    physical: "Physical",
    unnamed: "Plan",
  },
  worthALook: "Worth a look",
  nothingFound: "No nested loop, single partition or repeated shuffle stands out in this text.",
  pick: "Select an operator to see what it does.",
  unknown: "Planlab has no note on this operator, so it is drawn as Spark printed it.",
  lesson: (title: string): string => `Lesson: ${title}`,
  nestedLoop: (sizes: readonly string[]): string =>
    `Every row of one input is tried against every row of the other. ${
      sizes.length === 2
        ? `They are estimated at ${sizes.join(" and ")}.`
        : "That is slow if both are large. This text doesn't give their sizes; EXPLAIN COST does."
    }`,
  singlePartition: "All rows are sent to one partition, so a single task does the work above it.",
  repeatedShuffle: (keys: string): string => `These rows were already shuffled by ${keys} further down.`,
  undoneShuffle: "These rows were just shuffled, and nothing used that partitioning before this shuffle.",
};
