import type { sizes as en } from "../en/sizes.ts";

export const sizes: typeof en = {
  fileSize: (table) => `${table} 的文件大小。`,
  storedStatistic: (table, files) =>
    `ANALYZE TABLE 为 ${table} 保存的统计值。文件实际有 ${files}，但 Spark 以统计值为准。`,
  prunedPartitions: (table, kept, total) => `${table} 的 ${total} 个分区中，过滤后留下的 ${kept} 个分区的文件大小。`,
  unknown: "Spark 看不到这个大小，于是按最大值估算。",
  measured: "自适应执行在该 stage 结束时实测的大小。",
  rowsTimesWidth: (rows, width) => `行数 × 每行字节数：${rows} × ${width}。`,
  filtered: "不变：Spark 不去猜测过滤会去掉多少行。",
  scaledByWidth: (from, to) => `下方大小 × ${to}/${from}，因为每行从 ${from} 字节变为 ${to} 字节。行数假定不变。`,
  copies: (count) => `每行会输出 ${count} 次。`,
  sampled: (fraction) => `下方大小 × 采样比例 ${fraction}。`,
  unchanged: "与下方大小相同。",
  product: "各输入的大小相乘，就像每个字节都与其他所有字节匹配一样。",
  sum: "各输入的大小相加。",
};
