// What the site's workers get from outside their own files.

// `pawboard site` writes these at the top of offline.js.
declare const VERSION: string;
declare const FILES: string[];
declare const SIZES: Record<string, number>;

// Python's values have no types on this side.
declare module "*/pyodide.mjs" {
  export function loadPyodide(): Promise<any>;
}
