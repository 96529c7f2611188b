import type { QueryRequest } from "../planner/session/request.ts";
import type { Course } from "./course.ts";
import { mapAll, type Place } from "./files/problems.ts";
import { itemQueries } from "./items/check.ts";
import { blockRequests, readBlock } from "./lessons/blocks.ts";
import { readOutline } from "./lessons/outline.ts";
import { playgroundBlock } from "./playground.ts";

export interface CourseQuery extends Place {
  /** What it is at that place: "sql block", "solution". */
  readonly label: string;
  readonly request: QueryRequest;
}

/** Every distinct query of a course: each tab of each block, and those of its quizzes and exercises. */
export function courseQueries(course: Course): CourseQuery[] {
  const inBlocks = mapAll(course.pages, (page) =>
    readOutline(page.file).blocks.flatMap((fences) => blockRequests(readBlock(page, fences))),
  );
  const playground = playgroundBlock(course.root);
  if (playground) inBlocks.push(blockRequests(playground));
  const queries = [
    ...inBlocks.flat().map((query) => ({ ...query, label: `${query.request.language} block` })),
    ...itemQueries(course),
  ];
  return [...Map.groupBy(queries, ({ request }) => JSON.stringify(request)).values()].flatMap((same) => same[0] ?? []);
}
