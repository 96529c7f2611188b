import { type ComponentType, type ReactNode, useEffect, useState } from "react";
import { answerText } from "../../grading/answer.ts";
import type { ImplementExercise } from "../../grading/items.ts";
import { practiceText } from "../../text/practice.ts";
import { Tabs } from "../controls/Tabs.tsx";
import { Words } from "../quiz/Words.tsx";
import type { CodeEditorProps } from "./CodeEditor.tsx";
import { ExerciseFrame, type ExerciseProps, useExercise } from "./ExerciseFrame.tsx";

export function ImplementCard(props: ExerciseProps<ImplementExercise>): ReactNode {
  const { locale, api, criteria, function: name } = props.exercise;
  const text = practiceText(locale).exercise;
  const work = useExercise(props);
  const code = answerText(work.answer);
  const [file, setFile] = useState<CodeEditorProps["file"]>("answer");
  const [Editor, setEditor] = useState<ComponentType<CodeEditorProps>>();
  const onChange = (value: string): void => work.edit({ value });
  // Until the editor arrives, or if it never does, the plain field below serves.
  useEffect(
    () => void import("./CodeEditor.tsx").then(({ CodeEditor }) => setEditor(() => CodeEditor), console.warn),
    [],
  );

  const files = [
    { value: "answer", label: `${name}.ts` },
    { value: "api", label: `api.ts (${text.readOnly})` },
  ] as const;
  const label = files.find(({ value }) => value === file)?.label ?? "";
  const brief = (
    <ul className="pl-goals" aria-label={text.goals}>
      {criteria.map((criterion) => (
        <li key={criterion.id}>
          <Words text={criterion.label} />
        </li>
      ))}
    </ul>
  );
  return (
    <ExerciseFrame {...props} work={work} brief={brief}>
      <Tabs label={text.files} look="line" options={files} value={file} onChange={setFile} />
      <div className="pl-code" role="tabpanel" aria-label={label}>
        {Editor ? (
          <Editor name={files[0].label} {...{ code, api, file, onChange }} />
        ) : (
          <textarea
            aria-label={label}
            spellCheck={false}
            readOnly={file === "api"}
            value={file === "api" ? api : code}
            onChange={(event) => onChange(event.target.value)}
          />
        )}
      </div>
    </ExerciseFrame>
  );
}
