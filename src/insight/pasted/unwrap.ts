/** The rule above, inside or below a table that a shell drew around the plan. */
const TABLE_RULE = /^\s*\+[-+]{3,}\s*$/;

/** Colours that a terminal would have shown. */
const COLOUR = new RegExp(`${String.fromCharCode(27)}\\[[\\d;]*m`, "g");

/** `show()` and `collect()` print a whole plan on one line, with `\n` for its line ends. */
function unescapeLine(line: string): string[] {
  const start = line.search(/== [A-Z][\w ]+ ==\\n/);
  if (start < 0) return [line];
  const end = line.lastIndexOf("\\n");
  return line.slice(start, end).replaceAll("\\'", "'").split("\\n");
}

/** The lines of pasted text, without what shells and tables put around a plan. */
export function unwrap(text: string): string[] {
  const lines = text
    .replace(COLOUR, "")
    .replaceAll("\u00a0", " ")
    .replaceAll("\ufeff", "")
    .split(/\r\n?|\n/);
  const bordered = lines.some((line) => TABLE_RULE.test(line));
  return lines
    .flatMap(unescapeLine)
    .map((line) => (TABLE_RULE.test(line) ? "" : line.trimEnd()))
    .map((line) =>
      bordered
        ? line
            .replace(/^\s*\| ?/, "")
            .replace(/\|$/, "")
            .trimEnd()
        : line,
    );
}
