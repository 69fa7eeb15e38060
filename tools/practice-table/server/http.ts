import { readdir, readFile, stat } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import path from "node:path";
import type { BuiltSystem } from "./system";

const CONTENT_TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".woff2": "font/woff2",
};

/** The default images of Foundry's documents, and the browser's. The table draws one picture of its own for them all. */
const CORE_ICON = /^\/(favicon\.ico|icons\/svg\/(mystery-man|item-bag|dice-target|aura|skull|blind|invisible)\.svg)$/;

/** Keeps out other sites' pages, including those whose name has been pointed at this machine. */
export function isLocal({ headers, socket }: IncomingMessage): boolean {
  const hosts = ["127.0.0.1", "localhost"].map((name) => new URL(`http://${name}:${String(socket.localPort)}`).host);
  const { host = "", origin = `http://${host}` } = headers;
  return hosts.includes(host) && origin === `http://${host}`;
}

function inside(root: string, relative: string): string {
  const file = path.join(root, relative);
  if (!file.startsWith(root + path.sep)) throw new Error("Outside the served folder.");
  return file;
}

function locate(pathname: string, system: BuiltSystem, clientDir: string): string {
  const prefix = `/systems/${system.manifest.id}/`;
  if (pathname.startsWith(prefix)) return inside(system.directory, pathname.slice(prefix.length));
  // Worlds that the first release saved look for the bank's map here.
  if (pathname === "/maps/bank.svg") return inside(system.directory, "assets/maps/bank.svg");
  if (CORE_ICON.test(pathname)) return inside(clientDir, "placeholder.svg");
  return inside(clientDir, pathname === "/" ? "index.html" : pathname);
}

/** What the file picker offers: the pictures in the system's `tokens` and `icons` folders, tokens first. */
async function listPictures({ directory, manifest }: BuiltSystem): Promise<string[]> {
  const files = await readdir(directory, { recursive: true });
  const paths = files.map((file) => ["systems", manifest.id, ...file.split(path.sep)].join("/")).sort();
  const pictures = paths.filter((file) => /\.(svg|png|webp)$/.test(file));
  return ["/tokens/", "/icons/"].flatMap((folder) => pictures.filter((file) => file.includes(folder)));
}

export async function serve(
  request: IncomingMessage,
  response: ServerResponse,
  system: BuiltSystem,
  clientDir: string,
  immutable: boolean,
): Promise<void> {
  if (!isLocal(request)) return void response.writeHead(403).end("The practice table serves this machine only.");
  try {
    const pathname = decodeURIComponent(request.url?.split("?")[0] ?? "/");
    const pack = pathname.startsWith("/packs/") && system.packs.get(pathname.slice("/packs/".length));
    const listing = pathname === "/pictures" ? await listPictures(system) : pack;
    if (listing)
      return void response.writeHead(200, { "content-type": "application/json" }).end(JSON.stringify(listing));

    const file = locate(pathname, system, clientDir);
    const { mtimeMs, size } = await stat(file);
    const etag = `"${String(mtimeMs)}-${String(size)}"`;
    if (request.headers["if-none-match"] === etag) return void response.writeHead(304).end();
    const body = await readFile(file);
    response.writeHead(200, {
      etag,
      "content-type": CONTENT_TYPES[path.extname(file)] ?? "text/plain; charset=utf-8",
      // The table's own assets have a hash in their names; the system's may be rebuilt at any time.
      "cache-control": immutable || pathname.startsWith("/assets/") ? "max-age=31536000, immutable" : "no-cache",
    });
    response.end(body);
  } catch {
    response.writeHead(404).end("Not found.");
  }
}
