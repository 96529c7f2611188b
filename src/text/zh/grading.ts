import { code, type grading as en } from "../en/grading.ts";
import { marking } from "./marking.ts";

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
    strayTable: (name) => `答案读取了 ${code(name)}，它不是这道练习的表。`,
    onSample: "在样例数据上",
    onGenerated: "在含有 null、重复行和无匹配键的生成数据上",
    otherRows: (where, expected, found) =>
      expected === found ? `${where}，查询返回了不同的行。` : `${where}，查询返回了 ${found} 行，应为 ${expected} 行。`,
    otherOrder: (where) => `${where}，行的顺序不对。`,
    runFails: (where, message) => `${where}，查询运行失败：${message}`,
    onlyIn: (goal, scenarios) => `${goal}（在“${scenarios.join("”和“")}”场景下）`,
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
};
