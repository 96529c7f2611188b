import { textIn } from "./common.ts";
import { exerciseSchema } from "./exercise.ts";
import { quizSchema } from "./quiz.ts";

/** For editors. What an author may write is the same whichever locale is read. */
export const ITEM_SCHEMAS = { quiz: quizSchema(textIn("en")), exercise: exerciseSchema(textIn("en")) };
