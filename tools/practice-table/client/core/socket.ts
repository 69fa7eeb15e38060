import { send } from "./connection";
import { session } from "./session";
import { violation } from "./strict";

type Listener = (payload: unknown, senderId: string) => unknown;
const listeners: { channel: string; listener: Listener }[] = [];

export const socket = {
  on(channel: string, listener: Listener): void {
    listeners.push({ channel, listener });
  },
  emit(channel: string, payload: unknown, ...rest: unknown[]): void {
    const { id, socket: open } = session.manifest;
    if (!open || channel !== `system.${id}`) violation(`The manifest opens no socket channel "${channel}".`);
    if (rest.length > 0) violation("The table carries one payload and brings no reply.");
    send({ kind: "socket", channel, payload });
  },
};

export function deliver(channel: string, payload: unknown, senderId: string): void {
  for (const entry of listeners) if (entry.channel === channel) entry.listener(payload, senderId);
}
