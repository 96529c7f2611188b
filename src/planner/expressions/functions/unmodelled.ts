/** The families of Spark's functions that the table lacks. */
const FAMILIES = /^(approx_top_k|bitmap_|hll_|kll_|schema_of_|st_|theta_|variant_|xpath)/;

const NAMES = `aes_decrypt aes_encrypt`;

/** Whether Spark has a function of this name, although the table does not. */
export const isUnmodelledFunction = (name: string): boolean =>
  FAMILIES.test(name.toLowerCase()) || NAMES.split(/\s+/).includes(name.toLowerCase());
