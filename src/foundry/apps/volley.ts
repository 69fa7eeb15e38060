/** The volley dialog, which loads when the first volley is fired. */
import type { Client, VolleyRequest } from "../../client/client";
import { loaded } from "../core/lazy";

let dialog: typeof import("./volley-dialog") | null = null;

export async function openVolleyDialog(client: Client, request: VolleyRequest): Promise<void> {
  dialog ??= await loaded(import("./volley-dialog"));
  await dialog.open(client, request);
}

export async function refreshVolley(): Promise<void> {
  await dialog?.refresh();
}
