/** Full-width forms become plain ones. Case, spaces, quotes and a closing full stop do not matter. */
export const comparableText = (text: string): string =>
  text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/[\s`'"‘’“”]/g, "")
    .replace(/[.。]$/, "");

/** Commas are read only between groups of three digits, since `1,5` means different things in different places. */
export function readNumber(text: string): number | undefined {
  const digits = text.normalize("NFKC").trim().replace("−", "-");
  const isNumber = /^[+-]?(\d+|[1-9]\d{0,2}(,\d{3})+|(?=\.))(\.\d+)?$/.test(digits);
  return isNumber ? Number(digits.replaceAll(",", "")) : undefined;
}
