kind: implement
title:
  en: Find the skewed partitions
  zh: 找出倾斜的分区
task:
  en: |
    You get the measured size of each partition of a shuffle, in MiB. Return the positions of the skewed ones, in rising order, as AQE finds them with its default settings.

    The median of an even number of sizes is the mean of the middle two.
  zh: |
    给定一次 shuffle 各分区的实测大小（单位 MiB），请按 AQE 默认配置的判定方式，从小到大返回倾斜分区的下标。

    个数为偶数时，中位数取中间两个的平均值。
function: skewedPartitions
criteria:
  - id: large
    label:
      en: Large partitions, of which few stand out
      zh: 分区都很大，只有少数突出
  - id: small
    label:
      en: Partitions that stand out, but may be small
      zh: 有的分区很突出，但未必大
hints:
  - en: A partition must be larger than two limits. `api.ts` has the figures for both.
    zh: 一个分区必须同时超过两个界限，`api.ts` 里有这两个数。
  - en: Sort a copy of the sizes, by value, to find the median. The positions refer to the original.
    zh: 复制一份再按数值排序来求中位数。下标指的是原来的数组。
explanation:
  en: The median ignores the outliers that it is meant to find, as a mean would not. The fixed limit stops Spark from splitting partitions that would be quick anyway.
  zh: 中位数不受它要找的那些异常值影响，平均值则做不到。固定的下限则避免 Spark 去拆分那些本来就跑得很快的分区。
alternatives:
  - replace: size > limit
    with: size > THRESHOLD && size > FACTOR * median(sizes)
wrong:
  - replace: Math.max(THRESHOLD, FACTOR * median(sizes))
    with: FACTOR * median(sizes)
    fails: small
    feedback:
      en: A partition can be many times the median, and still too small to be worth splitting.
      zh: 一个分区即使是中位数的许多倍，也可能小得不值得拆分。
  - replace: Math.max(THRESHOLD, FACTOR * median(sizes))
    with: THRESHOLD
    fails: large
    feedback:
      en: When all the partitions are large, none is skewed. Compare each with the median too.
      zh: 所有分区都很大时，并不存在倾斜。还要把每个分区与中位数比较。
