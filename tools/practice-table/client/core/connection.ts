import type { ClientMessage, ServerMessage, Welcome } from "../../shared/protocol";

let socket: WebSocket | undefined;
const backlog: ServerMessage[] = [];
let listener = (message: ServerMessage): void => void backlog.push(message);

export function connect(onLost: () => void): Promise<Welcome> {
  return new Promise((resolve, reject) => {
    socket = new WebSocket(`ws://${location.host}/${location.search}`);
    socket.addEventListener("close", onLost);
    socket.addEventListener("message", (event: MessageEvent<string>) => {
      const message = JSON.parse(event.data) as ServerMessage;
      if (message.kind === "welcome") resolve(message);
      else if (message.kind === "turnedAway") reject(new Error(message.reason));
      else if (message.kind === "reload") location.reload();
      else listener(message);
    });
  });
}

/** Starts delivery, beginning with whatever arrived while the world was loading. */
export function listen(handler: (message: ServerMessage) => void): void {
  listener = handler;
  backlog.splice(0).forEach(handler);
}

export function send(message: ClientMessage): void {
  if (socket?.readyState !== WebSocket.OPEN) throw new Error("The connection to the practice table is lost.");
  socket.send(JSON.stringify(message));
}
