import type { Answer } from "../../grading/answer.ts";
import { criterion, type Grade, graded, notGraded } from "../../grading/grade.ts";
import type { Item } from "../../grading/items.ts";
import { markingText } from "../../text/marking.ts";
import { WorkerFailure } from "../worker/client.ts";
import { planner } from "../worker/planner.ts";

/** Never rejects. A worker that had to be stopped gives the grade that the command's watchdog would. */
export async function gradeInWorker(item: Item, answer: Answer): Promise<Grade> {
  try {
    return await planner.call("grade", item, answer);
  } catch (error) {
    const { implement, stuck, ownFault } = markingText(item.locale);
    if (!(error instanceof WorkerFailure && error.reason === "timeout")) return notGraded(ownFault(String(error)));
    if (item.kind !== "implement") return notGraded(stuck);
    return graded([criterion("runs", implement.loads(item.function), 0, { feedback: implement.time })]);
  }
}
