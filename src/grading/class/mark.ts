import { type Answer, answerKey } from "../answer.ts";
import type { Grade } from "../grade.ts";
import { gradeItem } from "../grade-item.ts";
import type { Item } from "../items.ts";
import { type ItemProgress, mergeItems, type ProgressRecord, untouched } from "../progress/record.ts";

/** One learner's work on one item, graded afresh. */
export interface Mark {
  readonly item: Item;
  readonly progress: ItemProgress;
  readonly first: Grade | undefined;
  readonly latest: Grade | undefined;
}

export interface MarkedFile {
  readonly file: string;
  readonly record: ProgressRecord;
  /** One for each item of the course, in its order. */
  readonly marks: readonly Mark[];
}

/** Grades records from their answers alone. An answer that several learners gave is graded once. */
export function marker(items: readonly Item[]): (record: ProgressRecord) => Promise<Mark[]> {
  const grades = new Map<string, Grade>();

  async function grade(item: Item, answer: Answer | undefined): Promise<Grade | undefined> {
    if (!answer) return undefined;
    const key = `${item.id} ${answerKey(answer)}`;
    if (!grades.has(key)) grades.set(key, await gradeItem(item, answer));
    return grades.get(key);
  }

  return async (record) => {
    const saved = Map.groupBy(record.items, ({ id }) => id);
    const marks: Mark[] = [];
    for (const item of items) {
      const progress = (saved.get(item.id) ?? []).reduce(mergeItems, untouched(item.id));
      const first = await grade(item, progress.attempts[0]?.answer);
      marks.push({ item, progress, first, latest: await grade(item, progress.attempts.at(-1)?.answer) });
    }
    return marks;
  };
}
