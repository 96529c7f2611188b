import { STUDENT_KEY } from "../../grading/progress/keys.ts";
import { lmsReport } from "../../grading/progress/lms-report.ts";
import type { CourseOutline } from "../../grading/progress/outline.ts";
import { browserStorage, lastVisited, onProgress, peekItem } from "./browser-storage.ts";

/** SCORM 1.2's run-time interface. */
interface Lms {
  LMSInitialize(empty: ""): string;
  LMSGetValue(name: string): string;
  LMSSetValue(name: string, value: string): string;
  LMSCommit(empty: ""): string;
  LMSFinish(empty: ""): string;
}

/** The LMS puts its interface on an enclosing window, or on one that encloses the opener. */
function findLms(from: Window | null): Lms | undefined {
  if (!from) return undefined;
  try {
    return Reflect.get(from, "API") ?? findLms(from.parent === from ? from.opener : from.parent);
  } catch {
    // That window is of another origin.
    return undefined;
  }
}

function keepInformed(lms: Lms, { course, lessons }: CourseOutline): void {
  const items = lessons.flatMap((lesson) => lesson.items);
  const openedAt = Date.now();
  let kept = lms.LMSGetValue("cmi.suspend_data");
  let sent: string | undefined;

  function report(): void {
    const { score, isComplete, suspendData } = lmsReport(items, (id) => peekItem(course, id), kept);
    const location = lastVisited(course, lessons)?.id;
    // Every keystroke is saved, and few of them change the report.
    if (sent === `${suspendData} ${location}`) return;
    sent = `${suspendData} ${location}`;
    kept = suspendData;
    if (score !== undefined) {
      for (const [name, value] of Object.entries({ min: 0, max: 100, raw: score }))
        lms.LMSSetValue(`cmi.core.score.${name}`, `${value}`);
    }
    if (location) lms.LMSSetValue("cmi.core.lesson_location", location);
    lms.LMSSetValue("cmi.core.lesson_status", isComplete ? "completed" : "incomplete");
    lms.LMSSetValue("cmi.core.exit", "suspend");
    lms.LMSSetValue("cmi.suspend_data", suspendData);
    lms.LMSCommit("");
  }

  report();
  const stop = onProgress(report);
  const finish = (): void => {
    stop();
    report();
    lms.LMSSetValue("cmi.core.session_time", new Date(Date.now() - openedAt).toISOString().slice(11, 19));
    lms.LMSFinish("");
  };
  addEventListener("pagehide", finish, { once: true });
}

function launch(frame: HTMLIFrameElement): void {
  const outline: CourseOutline = JSON.parse(frame.dataset.outline ?? "");
  const lms = findLms(window);
  let location: string | undefined;
  if (lms && String(lms.LMSInitialize("")) === "true") {
    browserStorage("sessionStorage")?.setItem(STUDENT_KEY, lms.LMSGetValue("cmi.core.student_id"));
    location = lms.LMSGetValue("cmi.core.lesson_location");
    keepInformed(lms, outline);
  }
  frame.src = outline.lessons.find(({ id }) => id === location)?.href ?? "index.html";
}

document.querySelectorAll("iframe").forEach(launch);
