import type { plan as en } from "../en/plan.ts";

export const plan: typeof en = {
  tree: "计划树",
  text: "Spark 打印的计划",
  wrap: "长行折行",
  zoomIn: "放大",
  zoomOut: "缩小",
  fit: "适应宽度",
  exportSvg: "保存为 SVG",
  pipeline: "代码生成流水线",
  inPipeline: (id) => `代码生成流水线 ${id}`,
  boundary: "Stage 边界",
  sizes: "大小均为估算值",
  subquery: "内层计划",
  estimate: (size) => `估算为 ${size}`,
  hidden: (count) => `另有 ${count} 个`,
  changes: { added: "新增", changed: "有改动", removed: "已移除" },
};
