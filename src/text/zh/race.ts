import type { race as en } from "../en/race.ts";

export const race: typeof en = {
  title: "连接赛跑",
  intro: "对两张生成的表做同一个内连接，用六种方式运行。每个数字都是实际运行数出来的。",
  sliders: { largeRows: "大表", smallRows: "小表", partitions: "分区数", skew: "集中在一个热点键的行" },
  presorted: "文件已经按键排好序",
  measure: "比较什么",
  measures: { work: "总工作量", busiest: "最忙的 task", held: "内存" },
  meanings: {
    work: "所有 task 的步数之和。广播会向每个 task 各发送一次。在集群上，发送一行比比较一行昂贵得多。",
    busiest: "连接中最忙的 task 分到的行数。一个 stage 的耗时取决于最慢的 task。",
    held: "连接的单个 task 最多同时持有的行数。Sort 可以溢写到磁盘，因此不计在内。",
  },
  kinds: { moving: "发送的行", sorting: "排序比较", hashing: "哈希表访问", matching: "连接比较" },
  imaginary: "虚构",
  gaveUp: (steps) => `${steps} 步后被叫停`,
  offScale: "超出刻度",
  verdict: (ratio, held) =>
    `Spark 没有广播排序归并连接。在这里，它的工作量是 BroadcastHashJoin 的 ${ratio} 倍，而每个 task 仍要持有小表的全部 ${held} 行。`,
};
