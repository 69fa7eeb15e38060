/** What runs in the tab. Playwright sends each function as text, so none may use another. */

interface Figure {
  update(changes: object): Promise<unknown>;
  maneuver(key: string, options: object): Promise<void>;
  items: {
    getName(name: string): { update(changes: object): Promise<unknown>; attack(options: object): Promise<void> };
  };
}

interface Fight {
  nextTurn(): Promise<unknown>;
  createEmbeddedDocuments(type: string, data: object[]): Promise<unknown>;
  round: number;
  combatant: { name: string } | undefined;
}

interface Placed {
  id: string;
  name: string;
  actorId: string;
  actor: Figure;
}

interface Control {
  value: string;
  click(): void;
  dispatchEvent(event: Event): void;
}

declare const canvas: { scene: { id: string; tokens: { contents: Placed[]; getName(name: string): Placed } } };
declare const game: {
  combat: Fight;
  messages: { contents: { id: string; toObject(): object }[] };
  settings: { set(system: string, key: string, value: unknown): Promise<unknown> };
};
declare const ChatMessage: { implementation: { createDocuments(data: object[]): Promise<unknown> } };
declare const Element: { prototype: object };
declare const requestAnimationFrame: (callback: () => void) => void;
declare const Combat: { implementation: { create(data: object): Promise<Fight> } };
declare const Hooks: { once(hook: string, listener: () => void): void };
declare const document: {
  body: object;
  querySelector(selector: string): Control | null;
  querySelectorAll(selector: string): Iterable<{ outerHTML: string; remove(): void }>;
};
declare const KeyboardEvent: new (type: string, options: object) => Event;
declare const MutationObserver: new (listener: () => void) => {
  observe(target: object, options: object): void;
  disconnect(): void;
};

/** Updates the actors of tokens, by name. */
export async function change(changes: Record<string, object>): Promise<void> {
  for (const [name, update] of Object.entries(changes)) await canvas.scene.tokens.getName(name).actor.update(update);
}

/** The blast leaves its Multipower, whose reserve would bar a larger one. */
export async function setBlast(dice: string): Promise<void> {
  const blast = canvas.scene.tokens.getName("Blaster").actor.items.getName("Energy Blast");
  await blast.update({ system: { dice, framework: "" } });
}

export async function setBlastRadius(metres: number): Promise<void> {
  const blast = canvas.scene.tokens.getName("Blaster").actor.items.getName("Energy Blast");
  await blast.update({ "system.area": { shape: "radius", metres } });
}

export async function setApplyMode(mode: string): Promise<void> {
  await game.settings.set("segment-twelve", "applyMode", mode);
}

/** Leaves every figure short of END, so that a Recovery changes it. */
export async function tireEveryone(): Promise<void> {
  await Promise.all(canvas.scene.tokens.contents.map(({ actor }) => actor.update({ "system.end.value": 1 })));
}

export async function copyLastMessage(copies: number): Promise<void> {
  const last = game.messages.contents.at(-1);
  await ChatMessage.implementation.createDocuments(Array.from({ length: copies }, () => last?.toObject() ?? {}));
}

/** Milliseconds until the dialog for the Brick's Strike has been painted. */
export async function openStrike(target: string): Promise<number> {
  const { tokens } = canvas.scene;
  const start = performance.now();
  await tokens.getName("Brick").actor.maneuver("strike", { targets: [tokens.getName(target)] });
  await new Promise((resolve) => {
    requestAnimationFrame(() => setTimeout(resolve));
  });
  return performance.now() - start;
}

export async function aimBlast(names: string[]): Promise<void> {
  const { tokens } = canvas.scene;
  const targets = names.map((name) => tokens.getName(name));
  await tokens.getName("Blaster").actor.items.getName("Energy Blast").attack({ targets });
}

/** With no names, everyone on the scene fights. */
export async function beginFight(names: string[]): Promise<void> {
  const { id: sceneId, tokens } = canvas.scene;
  const combat = await Combat.implementation.create({ scene: sceneId, active: true });
  const fighters = tokens.contents.filter(({ name }) => names.length === 0 || names.includes(name));
  await combat.createEmbeddedDocuments(
    "Combatant",
    fighters.map(({ id, actorId }) => ({ tokenId: id, sceneId, actorId })),
  );
  await combat.nextTurn();
}

export async function advanceTo(name: string): Promise<void> {
  do await game.combat.nextTurn();
  while (!game.combat.combatant?.name.startsWith(name));
}

/** Advances once, and gives the Turn that the fight is then in. */
export async function nextStop(): Promise<number> {
  await game.combat.nextTurn();
  return game.combat.round;
}

/** Advances once, and counts the cards whose markup is made again but which do not change. */
export async function needlessRedraws(): Promise<number> {
  const cards = (): string[] => [...document.querySelectorAll(".s12-card")].map(({ outerHTML }) => outerHTML);
  const original = Object.getOwnPropertyDescriptor(Element.prototype, "innerHTML") ?? {};
  let drawn = 0;
  Object.defineProperty(Element.prototype, "innerHTML", {
    set(this: object, html: string) {
      if (html.includes("s12-card")) drawn++;
      original.set?.call(this, html);
    },
  });
  const before = cards();
  await game.combat.nextTurn();
  await new Promise((resolve) => setTimeout(resolve, 200));
  Object.defineProperty(Element.prototype, "innerHTML", original);
  return drawn - cards().filter((html, index) => html !== before[index]).length;
}

/** Milliseconds until the step is stored and the speed chart shows it. */
export async function advance(): Promise<number> {
  const start = performance.now();
  const drawn = new Promise<void>((resolve) => {
    Hooks.once("updateCombat", () => {
      Hooks.once("renderSpeedChart", resolve);
    });
  });
  await Promise.all([game.combat.nextTurn(), drawn]);
  return performance.now() - start;
}

/** Milliseconds from a click on a control of the attack dialog, or from a new value in it, until it has been redrawn. */
export async function operate({ selector, value }: { selector: string; value?: string }): Promise<number> {
  const control = document.querySelector(`.s12-dialog ${selector}`);
  if (!control) throw new Error(`The dialog has no ${selector}.`);
  const drawn = new Promise<void>((resolve, reject) => {
    Hooks.once("renderAttackDialog", resolve);
    setTimeout(reject, 5000, new Error(`${selector} changed nothing.`));
  });
  const start = performance.now();
  if (value === undefined) control.click();
  else Object.assign(control, { value }).dispatchEvent(new Event("input", { bubbles: true }));
  await drawn;
  return performance.now() - start;
}

/** Takes all but the newest few messages off the page. They stay in the world. */
export function trimChatLog(): void {
  for (const message of [...document.querySelectorAll("li.chat-message")].slice(0, -10)) message.remove();
}

/** Milliseconds from Enter in the dialog until a new card says that it is applied. */
export function rollAndApply(): Promise<number> {
  const latest = (): string => game.messages.contents.at(-1)?.id ?? "";
  const before = latest();
  const start = performance.now();
  return new Promise((resolve, reject) => {
    const watcher = new MutationObserver(() => {
      if (latest() === before || !document.querySelector(`[data-card="${latest()}"][data-state=applied]`)) return;
      watcher.disconnect();
      resolve(performance.now() - start);
    });
    watcher.observe(document.body, { childList: true, subtree: true });
    setTimeout(reject, 300_000, new Error("The attack was not applied."));
    document.querySelector(".s12-dialog")?.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter" }));
  });
}
