import type { Language } from "../../planner/session/request.ts";

export type TokenKind = "hint" | "comment" | "string" | "number" | "keyword" | "call";

export interface Token {
  readonly kind: TokenKind;
  readonly start: number;
  readonly end: number;
}

export const KEYWORDS: Readonly<Record<Language, readonly string[]>> = {
  sql: `ALL ANALYZE AND ANTI AS ASC BETWEEN BUCKETS BY CACHE CASE CLUSTER CLUSTERED COMPUTE CREATE CROSS CUBE DESC DISTINCT
    DISTRIBUTE ELSE END EXCEPT EXISTS EXPLAIN FALSE FROM FULL GROUP GROUPING HAVING IN INNER INTERSECT INTERVAL INTO IS
    JOIN LATERAL LEFT LIKE LIMIT NATURAL NOT NULL OFFSET ON OR ORDER OUTER OVER PARTITION PARTITIONED PIVOT REPLACE RIGHT
    ROLLUP ROWS SELECT SEMI SET SETS SORT STATISTICS TABLE TBLPROPERTIES TEMP TEMPORARY THEN TRUE UNION USING VALUES VIEW
    WHEN WHERE WINDOW WITH`.split(/\s+/),
  python: "and as def else False for from if import in lambda None not or return True".split(" "),
  scala: "case class def else false for if import new null object true val var".split(" "),
};

const QUOTED = /"""[\s\S]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/.source;
const BLOCK_COMMENT = /\/\*[\s\S]*?(?:\*\/|$)/.source;

function grammar(language: Language, hint: RegExp, comment: string, flags: string): RegExp {
  const kinds: Record<TokenKind, string> = {
    hint: hint.source,
    comment,
    string: QUOTED,
    number: /\b\d+(?:\.\d+)?[a-z]{0,2}\b/.source,
    keyword: `(?<!\\.)\\b(?:${KEYWORDS[language].join("|")})\\b`,
    call: /\b[a-zA-Z_]\w*(?=\()/.source,
  };
  const groups = Object.entries(kinds).map(([kind, pattern]) => `(?<${kind}>${pattern})`);
  return new RegExp(groups.join("|"), flags);
}

const HINT_CALL = /\b(?:hint|broadcast)(?=\()/;

const GRAMMARS: Readonly<Record<Language, RegExp>> = {
  sql: grammar("sql", /\/\*\+[\s\S]*?(?:\*\/|$)/, `--.*|${BLOCK_COMMENT}`, "gi"),
  python: grammar("python", HINT_CALL, "#.*", "g"),
  scala: grammar("scala", HINT_CALL, `//.*|${BLOCK_COMMENT}`, "g"),
};

/** Colours for a query. The editor and its server-rendered stand-in share them, so the swap cannot be seen. */
export function tokenize(source: string, language: Language): Token[] {
  return Array.from(source.matchAll(GRAMMARS[language]), ({ 0: text, index, groups = {} }) => ({
    kind: Object.keys(groups).find((kind) => groups[kind] !== undefined) as TokenKind,
    start: index,
    end: index + text.length,
  }));
}
