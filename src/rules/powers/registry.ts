/** Definitions by their keys. It has no prototype, since stored words are looked up in it and "constructor" is a word. */
export function registryOf<Definition extends { key: string }>(
  definitions: readonly Definition[],
): Partial<Record<string, Definition>> {
  const registry = Object.create(null) as Partial<Record<string, Definition>>;
  for (const definition of definitions) registry[definition.key] = definition;
  return registry;
}

export function entriesOf<Definition>(registry: Partial<Record<string, Definition>>): Definition[] {
  return Object.values(registry).filter((definition) => definition !== undefined);
}
