import type { pasted as english } from "../en/pasted.ts";

export const pasted: typeof english = {
  title: "读懂你自己的计划",
  lede: "粘贴 Spark 3 或 4 的 EXPLAIN 或 df.explain() 输出，任何模式都可以。内容不会离开你的浏览器。",
  input: "你的计划",
  placeholder: "== Physical Plan ==\nAdaptiveSparkPlan isFinalPlan=false\n+- …",
  example: "试一个例子",
  noPlan: "这段文本里没有计划。请从“== Physical Plan ==”开始粘贴 Spark 的输出。",
  phase: "阶段",
  phases: {
    parsed: "解析后",
    analyzed: "分析后",
    optimized: "优化后",
    initial: "初始计划",
    physical: "物理计划",
    unnamed: "计划",
  },
  worthALook: "值得一看",
  nothingFound: "这段文本里没有明显的嵌套循环、单分区或重复 shuffle。",
  pick: "选中一个算子，看看它做什么。",
  unknown: "Planlab 没有这个算子的说明，按 Spark 打印的样子画出。",
  lesson: (title) => `课程：${title}`,
  nestedLoop: (sizes) =>
    `一侧的每一行都要与另一侧的每一行比较。${
      sizes.length === 2
        ? `两侧估计为 ${sizes.join(" 和 ")}。`
        : "两侧都很大时会很慢。这段文本没有给出大小，EXPLAIN COST 会给出。"
    }`,
  singlePartition: "所有行都被送到一个分区，上面的工作只由一个 task 完成。",
  repeatedShuffle: (keys) => `这些行在下面已经按 ${keys} shuffle 过一次。`,
  undoneShuffle: "这些行刚刚 shuffle 过，那次分区还没派上用场就又被打散了。",
};
