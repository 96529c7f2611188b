import type { KeyboardEvent, ReactNode } from "react";
import "./controls.css";

interface Props<Value> {
  readonly label: string;
  /** Tabs under a line switch a panel. Pills pick one of a few options. */
  readonly look: "line" | "pills";
  readonly options: readonly { readonly value: Value; readonly label: string }[];
  readonly value: Value;
  readonly onChange: (value: Value) => void;
}

const STEPS = new Map([
  ["ArrowLeft", -1],
  ["ArrowUp", -1],
  ["ArrowRight", 1],
  ["ArrowDown", 1],
]);

/** One choice out of a row, which is a single tab stop and moves with the arrow keys. */
export function Tabs<Value extends string | number>({
  label,
  look,
  options,
  value,
  onChange,
}: Props<Value>): ReactNode {
  function handleKey(event: KeyboardEvent<HTMLElement>, from: number): void {
    const step = STEPS.get(event.key);
    const index = (from + (step ?? 0) + options.length) % options.length;
    const option = options[index];
    if (!step || !option) return;
    event.preventDefault();
    onChange(option.value);
    event.currentTarget.parentNode?.querySelectorAll("button")[index]?.focus();
  }

  const state = (chosen: boolean) =>
    look === "line" ? { role: "tab", "aria-selected": chosen } : { role: "radio", "aria-checked": chosen };
  return (
    <div
      className="pl-tabs"
      data-look={look}
      {...{ role: look === "line" ? "tablist" : "radiogroup", "aria-label": label }}
    >
      {options.map((option, index) => (
        <button
          key={option.value}
          type="button"
          {...state(option.value === value)}
          tabIndex={option.value === value ? 0 : -1}
          onClick={() => onChange(option.value)}
          onKeyDown={(event) => handleKey(event, index)}
        >
          {option.label}
        </button>
      ))}
    </div>
  );
}
