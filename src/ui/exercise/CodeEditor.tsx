import { EditorView } from "@codemirror/view";
import { CodeEditor as SandpackEditor, SandpackProvider, type SandpackThemeProp } from "@codesandbox/sandpack-react";
import { type ReactNode, useMemo, useRef } from "react";

export interface CodeEditorProps {
  readonly code: string;
  readonly api: string;
  readonly file: "answer" | "api";
  /** The name of the answer's file. */
  readonly name: string;
  readonly onChange: (code: string) => void;
}

const THEME: SandpackThemeProp = {
  colors: {
    surface1: "var(--pl-page)",
    surface3: "var(--pl-sunken)",
    disabled: "var(--pl-muted)",
    accent: "var(--pl-accent)",
  },
  syntax: {
    plain: "var(--pl-text)",
    punctuation: "var(--pl-text)",
    property: "var(--pl-text)",
    comment: "var(--pl-code-comment)",
    keyword: "var(--pl-code-keyword)",
    definition: "var(--pl-code-function)",
    tag: "var(--pl-code-function)",
    static: "var(--pl-code-number)",
    string: "var(--pl-code-string)",
  },
  font: { mono: "var(--pl-font-mono)", size: "var(--pl-text-code)", lineHeight: "1.3rem" },
};

/** Code runs in the grader's sandbox, and Sandpack's bundler is never started. */
const OPTIONS = { autorun: false, autoReload: false };

/** The only use of Sandpack. Each file keeps an editor of its own, and with it its scroll position and undo history. */
export function CodeEditor({ code, api, file, name, onChange }: CodeEditorProps): ReactNode {
  // Sandpack keeps the first callback that it is given.
  const latest = useRef({ onChange, code });
  latest.current = { onChange, code };
  const extensions = useMemo(() => [EditorView.contentAttributes.of({ tabindex: "0" })], []);
  const shared = {
    fileType: "ts",
    initMode: "immediate",
    showLineNumbers: true,
    wrapContent: true,
    extensions,
  } as const;
  return (
    <SandpackProvider theme={THEME} options={OPTIONS}>
      <div hidden={file !== "answer"}>
        <SandpackEditor
          {...shared}
          filePath={name}
          code={code}
          onCodeUpdate={(value) => value !== latest.current.code && latest.current.onChange(value)}
        />
      </div>
      <div hidden={file !== "api"}>
        <SandpackEditor {...shared} filePath="api.ts" code={api} readOnly showReadOnly={false} />
      </div>
    </SandpackProvider>
  );
}
