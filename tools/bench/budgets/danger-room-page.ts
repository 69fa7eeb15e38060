/** What runs in the tab for the Danger Room. Playwright sends each function as text, so none may use another. */

interface Stored {
  name: string;
  system: { characteristics: { str: number; con: number } };
}

interface Character {
  toObject(): Stored;
  getTokenDocument(): Promise<{ toObject(): object }>;
}

declare const game: { packs: { get(id: string): { getDocuments(): Promise<Character[]> } } };
declare const Actor: { implementation: { createDocuments(data: object[]): Promise<Character[]> } };
declare const canvas: {
  scene: { createEmbeddedDocuments(type: string, data: object[]): Promise<unknown> };
  tokens: { placeables: { control(options: object): void }[] };
};
declare const document: {
  querySelector(selector: string): { click(): void; getAttribute(name: string): string | null } | null;
  querySelectorAll(selector: string): ArrayLike<unknown>;
};
declare const requestAnimationFrame: (callback: () => void) => void;

/** Puts so many on each side of the scene. They are the compendium's Supers, each with a STR and a CON of its own. */
export async function placeTeams(each: number): Promise<void> {
  const supers = await game.packs.get("segment-twelve.supers").getDocuments();
  const all = Array.from({ length: 2 * each }, (_, index) => supers[index % supers.length]?.toObject() ?? []).flat();
  for (const [index, { system }] of all.entries()) {
    const copy = Math.floor(index / supers.length);
    system.characteristics.str += 5 * copy;
    system.characteristics.con += 5 * copy;
  }
  const actors = await Actor.implementation.createDocuments(all.map((data) => ({ ...data, _id: null })));
  const tokens = await Promise.all(actors.map((actor) => actor.getTokenDocument()));
  await canvas.scene.createEmbeddedDocuments(
    "Token",
    tokens.map((token, index) => ({ ...token.toObject(), x: 200, y: 200, disposition: index % 2 ? 1 : -1 })),
  );
}

export function selectAll(): void {
  for (const token of canvas.tokens.placeables) token.control({ releaseOthers: false });
}

/** In milliseconds. `longest` is the longest that the page waited between two frames, and `steps` how often the bar moved. */
export async function openRoom(): Promise<{ whole: number; longest: number; steps: number; entrants: number }> {
  const start = performance.now();
  const shares = new Set<string>();
  let last = start;
  let longest = 0;
  document.querySelector(".s12-party button:has(.fa-scale-balanced)")?.click();
  // A frame's callback comes before its painting, so the grid has been painted by the second frame that finds it.
  for (let frames = 0; frames < 2; frames += Number(document.querySelector(".s12-grid") !== null)) {
    await new Promise<void>((resolve) => {
      requestAnimationFrame(resolve);
    });
    longest = Math.max(longest, performance.now() - last);
    last = performance.now();
    shares.add(document.querySelector(".s12-progress progress")?.getAttribute("value") ?? "0");
  }
  const entrants = document.querySelectorAll(".s12-team [data-entrant]").length;
  return { whole: last - start, longest, steps: shares.size - 1, entrants };
}
