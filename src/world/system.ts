export const SYSTEM_ID = "segment-twelve";

/** No leading slash, which would break under a route prefix. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM_ID}/${path}`;
}

export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}
