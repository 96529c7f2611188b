import { code } from "../en/grading.ts";
import type { implement as en } from "../en/implement.ts";
import { marking } from "./marking.ts";

export const implement: typeof en = {
  ...marking.implement,
  notExported: (name) => `文件没有导出名为 ${code(name)} 的函数。`,
  smallest: "找到的最小反例",
  memory: "代码耗尽了内存。请检查是否有不停增长的列表。",
  stack: "代码耗尽了栈空间。请检查是否有无法结束的递归。",
  output: "结果比任何正确结果都大得多。",
  thrown: (message) => `代码抛出了 ${code(message)}。`,
};
