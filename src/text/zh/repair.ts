import { code } from "../en/grading.ts";
import type { repair as en } from "../en/repair.ts";

export const repair: typeof en = {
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
  oneTask: "单个分区会把所有行交给一个 task，而这里没有算子要求这样做。",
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
};
