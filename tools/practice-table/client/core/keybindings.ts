import { violation } from "./strict";

interface Binding {
  editable: { key: string }[];
  onDown: () => unknown;
}

const registered = new Map<string, Binding>();
let closed = false;

/** `game.keybindings`. The table has no form for changing them. */
export const keybindings = {
  register(namespace: string, action: string, binding: Binding): void {
    if (closed) throw violation("Keybindings must be registered during init.");
    registered.set(`${namespace}.${action}`, binding);
  },

  get(namespace: string, action: string): Binding["editable"] {
    const binding = registered.get(`${namespace}.${action}`);
    if (!binding) throw violation(`"${namespace}.${action}" is not a registered keybinding.`);
    return binding.editable;
  },
};

export function closeKeybindings(): void {
  closed = true;
}

/** Whether a binding has consumed the key. One that is held down does not repeat. */
export function pressBoundKey({ code, repeat, shiftKey }: KeyboardEvent): boolean {
  if (repeat || shiftKey) return false;
  return [...registered.values()].some(
    ({ editable, onDown }) => editable.some(({ key }) => key === code) && onDown() === true,
  );
}
