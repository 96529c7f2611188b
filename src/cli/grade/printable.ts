/** A learner's text on one line, without the control characters that would command a terminal. */
export const printable = (text: string): string => text.replace(/\p{Cc}/gu, " ");
