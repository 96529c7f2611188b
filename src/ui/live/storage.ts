export const LANGUAGE_KEY = "planlab:language";

/** Fired on the window when the learner picks a language, so that every block follows. */
export const LANGUAGE_EVENT = "planlab:language-picked";

export const draftKey = (id: string): string => `planlab:draft:${id}`;

/** Gives undefined where the browser forbids storage, or what is stored cannot be read. */
export function recall<Value>(key: string, parse: (text: string) => Value): Value | undefined {
  try {
    const text = localStorage.getItem(key);
    return text === null ? undefined : parse(text);
  } catch {
    return undefined;
  }
}

/** Without a text, forgets. Says whether the browser allowed it. */
export function remember(key: string, text: string | undefined): boolean {
  try {
    if (text === undefined) localStorage.removeItem(key);
    else localStorage.setItem(key, text);
    return true;
  } catch {
    return false;
  }
}
