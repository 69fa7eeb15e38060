import { violation } from "./strict";

type Listener = (...args: unknown[]) => unknown;

const MODELLED = [
  /^(init|i18nInit|setup|ready|canvasReady|sightRefresh|dropCanvasData|dropActorSheetData|hotbarDrop|chatMessage)$/,
  /^(preMoveToken|moveToken|hoverToken|targetToken|controlToken|userConnected|renderChatMessageHTML)$/,
  /^(combatStart|combatTurn|combatRound|combatTurnChange|updateWorldTime)$/,
  /^(preCreate|preUpdate|preDelete|create|update|delete)(Actor|Item|ActiveEffect|Token|Wall|AmbientLight|Scene|ChatMessage|Macro|User|Combat|Combatant)$/,
  /^(render|close)(?!ChatMessage$)[A-Z]/,
  /^get[A-Z]\w*ContextOptions$/,
  // A package's own hooks, and Dice So Nice's, which fire only where it is installed.
  /\.|^diceSoNice/,
];

let entries: { id: number; hook: string; listener: Listener; once: boolean }[] = [];
let lastId = 0;

function on(hook: string, listener: Listener, { once = false } = {}): number {
  if (!MODELLED.some((pattern) => pattern.test(hook))) throw violation(`The table never fires the hook "${hook}".`);
  entries.push({ id: ++lastId, hook, listener, once });
  return lastId;
}

function off(hook: string, which: number | Listener): void {
  entries = entries.filter((entry) => entry.hook !== hook || (entry.id !== which && entry.listener !== which));
}

/** Listeners are never awaited, and one that throws does not stop the rest. */
function fire(hook: string, args: unknown[], cancellable: boolean): boolean {
  for (const { id, listener, once } of entries.filter((entry) => entry.hook === hook)) {
    if (once) off(hook, id);
    try {
      if (listener(...args) === false && cancellable) return false;
    } catch (error) {
      console.error(error);
    }
  }
  return true;
}

export const Hooks = {
  on,
  off,
  once: (hook: string, listener: Listener): number => on(hook, listener, { once: true }),
  call: (hook: string, ...args: unknown[]): boolean => fire(hook, args, true),
  callAll: (hook: string, ...args: unknown[]): boolean => fire(hook, args, false),
};
