// What `build/page.ts` puts into the page, and the imports that have no types of their own.

/** The files of each download, by their names. */
declare const DOWNLOADS: import("./protocol.ts").Manifest;
/** The document of a sandbox. */
declare const SANDBOX: string;

declare module "*.c" {
  const text: string;
  export default text;
}
declare module "*.cpp" {
  const text: string;
  export default text;
}
declare module "*.ftl" {
  const text: string;
  export default text;
}
declare module "*.html" {
  const text: string;
  export default text;
}
declare module "*.py" {
  const text: string;
  export default text;
}
