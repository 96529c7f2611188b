import { hashText } from "../random.ts";
import { readItem } from "./format.ts";
import { type Section, storageKey } from "./keys.ts";
import {
  type ItemProgress,
  mergeItems,
  type ProgressRecord,
  RECORD_FORMAT,
  RECORD_VERSION,
  untouched,
} from "./record.ts";

export type KeyValueStore = Pick<Storage, "getItem" | "setItem" | "key" | "length">;

/** A course's progress in a browser's storage. What the storage refuses stays in memory, where export finds it. */
export class ProgressStore {
  readonly course: string;
  readonly #scope: string;
  readonly #storage: KeyValueStore | undefined;
  readonly #onChange: () => void;
  readonly #unsaved = new Map<string, string>();

  /** `storage` is absent when the browser blocks it. */
  constructor(
    course: string,
    storage: KeyValueStore | undefined,
    onChange: () => void = () => {},
    scope: string = course,
  ) {
    this.#scope = scope;
    this.course = course;
    this.#storage = storage;
    this.#onChange = onChange;
  }

  get hasUnsavedWork(): boolean {
    return this.#unsaved.size > 0;
  }

  get learner(): string {
    return this.#read("learner", "") ?? "";
  }

  setLearner(name: string): void {
    this.#write("learner", "", name);
    this.#onChange();
  }

  item(id: string): ItemProgress {
    const key = storageKey(this.#scope, "item", id);
    // While a write is pending, another tab may have saved to the same key.
    const copies = [this.#storage?.getItem(key), this.#unsaved.get(key)].filter((text) => typeof text === "string");
    return copies.map((text) => readItem(text) ?? untouched(id)).reduce(mergeItems, untouched(id));
  }

  /** Reads the stored item afresh, so that a change never undoes another tab's. */
  update(id: string, change: (item: ItemProgress) => ItemProgress): void {
    this.#writeItem(id, change(this.item(id)));
    this.#onChange();
  }

  /** The stored text of an item, when it cannot be read. */
  damage(id: string): string | undefined {
    const text = this.#storage?.getItem(storageKey(this.#scope, "item", id));
    return text && !readItem(text) ? text : undefined;
  }

  export(): ProgressRecord {
    const ids = this.#names("item");
    const setAside = this.#names("damaged").map((name) => this.#read("damaged", name));
    return {
      format: RECORD_FORMAT,
      version: RECORD_VERSION,
      course: this.course,
      learner: this.learner,
      items: ids.map((id) => this.item(id)),
      visits: this.#names("visit").map((lesson) => ({ lesson, at: this.#visitedAt(lesson) })),
      damaged: [...new Set([...setAside, ...ids.map((id) => this.damage(id))])].filter((text) => text !== undefined),
    };
  }

  import(record: ProgressRecord): void {
    if (!this.learner) this.#write("learner", "", record.learner);
    for (const item of record.items) this.#writeItem(item.id, mergeItems(this.item(item.id), item));
    for (const { lesson, at } of record.visits)
      this.#write("visit", lesson, `${Math.max(at, this.#visitedAt(lesson))}`);
    for (const text of record.damaged) this.#setAside(text);
    this.#onChange();
  }

  #visitedAt(lesson: string): number {
    return Number(this.#read("visit", lesson)) || 0;
  }

  #setAside(text: string): boolean {
    return this.#write("damaged", hashText(text).toString(36), text);
  }

  #writeItem(id: string, item: ItemProgress): void {
    const damage = this.damage(id);
    const text = JSON.stringify(item);
    if (damage === undefined || this.#setAside(damage)) this.#write("item", id, text);
    else this.#unsaved.set(storageKey(this.#scope, "item", id), text);
  }

  #read(section: Section, name: string): string | undefined {
    const key = storageKey(this.#scope, section, name);
    return this.#unsaved.get(key) ?? this.#storage?.getItem(key) ?? undefined;
  }

  /** Whether the storage took it. */
  #write(section: Section, name: string, text: string): boolean {
    const key = storageKey(this.#scope, section, name);
    this.#unsaved.set(key, text);
    if (!this.#storage) return false;
    try {
      this.#storage.setItem(key, text);
      return this.#unsaved.delete(key);
    } catch {
      return false;
    }
  }

  #names(section: Section): string[] {
    const prefix = storageKey(this.#scope, section);
    const stored = Array.from({ length: this.#storage?.length ?? 0 }, (_, index) => this.#storage?.key(index) ?? "");
    const keys = new Set([...stored, ...this.#unsaved.keys()].filter((key) => key.startsWith(prefix)));
    return [...keys].map((key) => key.slice(prefix.length)).sort();
  }
}
