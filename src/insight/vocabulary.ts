import type { CatalogSpec } from "../planner/catalog/table.ts";

/** The names that the editor completes. */
export interface Vocabulary {
  readonly tables: readonly {
    readonly name: string;
    readonly columns: readonly { readonly name: string; readonly type: string }[];
  }[];
  readonly functions: readonly string[];
  readonly settings: readonly string[];
}

export type VocabularySource = (catalog: CatalogSpec) => Promise<Vocabulary>;
