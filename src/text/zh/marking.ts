import type { marking as en } from "../en/marking.ts";

export const marking: typeof en = {
  ownFault: (message) => `Planlab 处理这个答案时出错了，这不是你的问题：${message}`,
  stuck: "Planlab 没能在限定时间内运行完这个答案。",

  question: {
    label: "回答正确",
    unknownOption: "答案中有这道题现在已经没有的选项。",
    someRight: (right, wrong) => `你选对了 ${right} 项，选错了 ${wrong} 项。${wrong ? "" : "还有遗漏。"}`,
    inPlace: (count, total) => `${total} 项中有 ${count} 项位置正确。`,
    notANumber: "请只填阿拉伯数字，例如 200、1,024 或 0.5。",
  },

  implement: {
    loads: (name) => `代码能运行，并导出 \`${name}\``,
    time: "代码执行的步数太多，已被终止。请检查是否有死循环，或工作量增长过快。",
  },
};
