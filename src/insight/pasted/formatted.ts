import { type Branch, readBranches } from "./branches.ts";

/** The fields that the formatted mode lists under "(4) Exchange". */
interface Details {
  readonly pipeline: string | undefined;
  readonly fields: Map<string, string>;
}

const DETAILS_HEADING = /^\s*\((\d+)\) \S/;
const SUBQUERY_HEADING = /^\s*Subquery:\d+ Hosting operator id = (\d+)/;
const OPERATOR = /^(?:\* )?(.*) \((\d+)\)(, Statistics\(.*)?$/;

function readDetails(lines: readonly string[]): Map<string, Details> {
  const details = new Map<string, Details>();
  let fields: Details["fields"] | undefined;
  for (const line of lines) {
    const id = DETAILS_HEADING.exec(line)?.[1];
    const [, name, value] = /^\s*([A-Za-z][A-Za-z ]{0,30}?)(?: \[\d+\])? ?: (.*)/.exec(line) ?? [];
    if (id) {
      fields = new Map();
      details.set(id, { pipeline: /\[codegen id : (\d+)\]/.exec(line)?.[1], fields });
    } else if (name && value) fields?.set(name, value);
  }
  return details;
}

/** Puts an operator's fields back on its line, in the form that the simple mode prints. */
function simpleLine(title: string, { fields }: Details): string {
  const field = (name: string): string => fields.get(name) ?? "[]";
  const [name = "", ...rest] = title.split(" ");
  if (fields.has("Functions")) return `${name}(keys=${field("Keys")}, functions=${field("Functions")})`;
  if (fields.has("Join condition")) {
    const parts = [fields.get("Left keys"), fields.get("Right keys"), ...rest, field("Join condition")];
    return `${name} ${parts.filter((part) => part && part !== "None").join(", ")}`;
  }
  if (fields.has("ReadSchema")) {
    const scanned = [...fields].filter(([key]) => key !== "Output").map(([key, value]) => `${key}: ${value}`);
    return `File${title}${field("Output").replaceAll(", ", ",")} ${scanned.join(", ")}`;
  }
  return `${title} ${fields.get("Arguments") ?? fields.get("Condition") ?? fields.get("Output") ?? ""}`.trim();
}

/** Completes a formatted plan's tree with the details and subqueries that follow it. Any other tree stays as it is. */
export function withDetails(root: Branch, lines: readonly string[]): Branch {
  if (!OPERATOR.test(root.text)) return root;
  const details = readDetails(lines);
  const subqueries = lines.flatMap((line, index) => {
    const host = SUBQUERY_HEADING.exec(line)?.[1];
    return host && !line.includes("ReusedSubquery") && OPERATOR.test(lines[index + 1] ?? "") ? [{ host, index }] : [];
  });
  const unplaced = Map.groupBy(subqueries, ({ host }) => host);

  function complete(branch: Branch): Branch {
    const [, title = branch.text, id = "", statistics = ""] = OPERATOR.exec(branch.text) ?? [];
    const known = details.get(id);
    const star = known?.pipeline ? `*(${known.pipeline}) ` : "";
    const hosted = unplaced.get(id) ?? [];
    unplaced.delete(id);
    const inner = hosted.map(({ index }) => ({ ...readBranches(lines.slice(index + 1)), inner: true }));
    const text = star + (known ? simpleLine(title, known) : title) + statistics;
    return { ...branch, text, children: [...inner, ...branch.children].map(complete) };
  }
  return complete(root);
}
