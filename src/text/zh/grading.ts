import type { grading as en } from "../en/grading.ts";
import { marking } from "./marking.ts";

const code = (text: string): string => `\`${text}\``;
const theJoin = (of: readonly string[] | undefined): string =>
  of ? `${of.map(code).join(" 与 ")} 的连接` : "每个连接";

export const grading: typeof en = {
  ...marking,
  empty: "答案是空的。",
  tooLong: (limit) => `答案超过了 ${limit.toLocaleString("en")} 个字符的上限。`,
  readable: "答案可以读取",
  atLine: (line, message) => `第 ${line} 行：${message}`,
  didYouMean: (names) => `是不是想写 ${names.map(code).join(" 或 ")}？`,

  predict: {
    prompts: {
      join: "Spark 会选择哪种连接？",
      buildSide: "Spark 会对哪一侧建哈希表或做广播？",
      exchanges: "计划中有几次 shuffle（`Exchange` 算子）？广播不算。",
      sorts: "计划中有几个 `Sort` 算子？",
      exchangePlaces: "哪些算子的输出必须经过 shuffle 或广播？请全部标出。",
    },
    left: (tables) => `左侧（${code(tables)}）`,
    right: (tables) => `右侧（${code(tables)}）`,
    neither: "两侧都不",
    bucketed: (size, count, columns) => `${size}，按 ${columns} 分为 ${count} 个桶`,
    analyzedSize: (files, stored) => `文件 ${files}，ANALYZE TABLE 记录为 ${stored}`,
    nowhere: "无",
    places: (missing, extra) => `你漏标了 ${missing} 处，多标了 ${extra} 处。`,
  },

  tune: {
    plans: "Spark 能为查询生成计划",
    rules: "没有改动表和锁定的配置",
    rows: "查询结果不变",
    lockedSetting: (key) => `本练习不允许修改 ${code(key)}。`,
    tableChanged: (name) => `答案创建、删除或改动了表 ${code(name)}。`,
    tableShadowed: (name) => `一个临时视图遮蔽了表 ${code(name)}。`,
    cached: "本练习不允许使用缓存。",
    limited: "答案加入了 limit、offset 或采样，在完整的表上会丢失行。",
    otherColumns: "结果的列不一样。",
    onSample: "在样例数据上",
    onGenerated: "在含有 null、重复行和无匹配键的生成数据上",
    otherRows: (where, expected, found) =>
      expected === found ? `${where}，查询返回了不同的行。` : `${where}，查询返回了 ${found} 行，应为 ${expected} 行。`,
    otherOrder: (where) => `${where}，行的顺序不对。`,
    runFails: (where, message) => `${where}，查询运行失败：${message}`,
    inScenario: (label) => `在“${label}”场景下没有达成。`,
    noSuchJoin: "没有这样的连接",
    noBuildSide: (operator) => `${operator}，它没有构建侧`,
    goals: {
      join: (of, operator) => `${theJoin(of)}使用 ${code(operator)}`,
      build: (of, table) => `${theJoin(of)}以 ${code(table)} 一侧为构建侧`,
      exchanges: (most) => (most === 0 ? "没有 shuffle" : `最多 ${most} 次 shuffle`),
      broadcastSize: (size) => `每次广播的估算大小都不超过 ${size}`,
      sameShape: "计划的形状与参考答案相同",
      operators: (name, containing, range) =>
        `${containing ? `含有 ${code(containing)} 的 ` : ""}${code(name)} 算子：${range}`,
    },
    range: (least, most) => {
      if (most === undefined) return `至少 ${least} 个`;
      if (most === 0) return "没有";
      if (least === most) return `恰好 ${most} 个`;
      return least === undefined ? `最多 ${most} 个` : `${least} 到 ${most} 个`;
    },
    droppedHint: {
      unknownHint: (name) => `Spark 没有名为 ${code(name)} 的提示。`,
      relationNotFound: (name) => `${code(name)} 提示所写的表名或别名，Spark 在该处看不到。`,
      overridden: (name) => `${code(name)} 提示被同一侧的另一个提示覆盖了。`,
      noJoin: (name) => `${code(name)} 提示没有作用到任何连接。`,
    },
    ignoredHint: (name) => `${code(name)} 提示传到了连接，但 Spark 无法照办。`,
  },

  repair: {
    distribution: (operator) => `${operator} 的输入满足它的分布要求`,
    ordering: (operator) => `${operator} 的输入满足它的排序要求`,
    operator: (name, nth) => (nth ? `从上往下第 ${nth} 个 ${code(name)}` : code(name)),
    tooMany: (limit) => `答案添加的算子超过了 ${limit} 个的上限。`,
    useless: (line) => `在目前的计划中，${code(line)} 没有满足任何要求。`,
    lean: "没有多余的算子",
    input: (index, count) => (count === 1 ? "它的输入" : `它的${index ? "右" : "左"}侧输入`),
    notDistributed: (input) => `${input}不满足分布要求。`,
    notInStep: "两侧输入的分区方式不一致：必须按相互对应的键、以相同的顺序，哈希到同样多的分区。",
    notSorted: (input) => `${input}不满足排序要求。`,
    unsorted: "无序",
    needless: (line) => `去掉 ${code(line)}，计划同样可行。`,
    oneTask: "单个分区会把所有行交给一个任务，而这里没有算子要求这样做。",
    moreThanSpark: (name) => `Spark 用更少的 ${code(name)} 算子就够了。`,
    strayBroadcast: "`BroadcastExchange` 必须紧挨在以该侧为构建侧的连接之下。",
    expectedOperator: (expected, found) =>
      `这里应是 ${code(expected)}、Exchange 或 Sort，却是 ${code(found)}。只能添加行。`,
    missingOperator: (expected) => `计划在 ${code(expected)} 之前就结束了。只能添加行。`,
    pastTheEnd: "这一行下面没有算子。",
    unreadable:
      "请写成 `Exchange hashpartitioning(a, b, 200)`、`Exchange rangepartitioning(a ASC, 200)`、`Exchange SinglePartition`、`BroadcastExchange` 或 `Sort [a ASC, b DESC]`。",
    unknownColumn: (name, known) => `这里的行没有 ${code(name)}，只有 ${known.map(code).join("、")}。`,
    ambiguousColumn: (name, known) => `${code(name)} 可能是 ${known.map(code).join(" 或 ")}。`,
  },

  implement: {
    ...marking.implement,
    notExported: (name) => `文件没有导出名为 ${code(name)} 的函数。`,
    smallest: "找到的最小反例",
    memory: "代码耗尽了内存。请检查是否有不停增长的列表。",
    stack: "代码耗尽了栈空间。请检查是否有无法结束的递归。",
    output: "结果比任何正确结果都大得多。",
    thrown: (message) => `代码抛出了 ${code(message)}。`,
  },
};
