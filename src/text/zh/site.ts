import type { site as en } from "../en/site.ts";

export const site: typeof en = {
  tools: "工具",
  lessons: "课程",
  pages: { playground: "实验台", "read-a-plan": "读懂你自己的计划", progress: "学习进度", review: "复习" },
  asides: { note: "说明", tip: "提示", caution: "注意", danger: "警告" },
  offline: {
    save: "保存以便离线使用",
    saving: "正在保存课程…",
    saved: "课程已保存到这台设备。",
    remove: "删除离线副本",
    update: "加载新版本",
    outdated: "课程的新版本已就绪，学习进度会保留。",
    failed: "课程保存失败。请检查网络连接和剩余空间后重试。",
  },
};
