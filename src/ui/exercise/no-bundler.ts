// Stands in for @codesandbox/sandpack-client. Only Sandpack's editor is used: its bundlers call other hosts,
// and one of them may not be used commercially, so none of them may reach the built site.

export const normalizePath = <Paths>(paths: Paths): Paths => paths;

export const addPackageJSONIfNeeded = <Files>(files: Files): Files => files;

export function loadSandpackClient(): never {
  throw new Error("Planlab does not include Sandpack's bundler.");
}

export const extractErrorDetails = loadSandpackClient;
