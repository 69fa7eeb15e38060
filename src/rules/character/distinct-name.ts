interface Named {
  id: string;
  name: string;
}

/** An item's name, numbered as "Blast (2)" where others among `items` have the same. Imports often do. */
export function distinctName({ id, name }: Named, items: readonly Named[]): string {
  const namesakes = items.filter((item) => item.name === name);
  return namesakes.length > 1 ? `${name} (${String(namesakes.findIndex((item) => item.id === id) + 1)})` : name;
}
