import { codegenStages } from "./codegen-stages.ts";
import { distributionCheck } from "./distribution-check.ts";
import { ensureRequirements } from "./ensure-requirements.ts";
import { joinSelection } from "./join-selection.ts";
import type { Subject, SubjectName } from "./subject.ts";

export const SUBJECTS: Readonly<Record<SubjectName, Subject>> = {
  "join-selection": joinSelection,
  "distribution-check": distributionCheck,
  "ensure-requirements": ensureRequirements,
  "codegen-stages": codegenStages,
};
