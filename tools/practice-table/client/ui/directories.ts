import { type Data, text } from "../../shared/data";
import { DialogV2 } from "../apps/dialog";
import { acceptDrops, dragData, setDragData } from "../core/drag";
import { escapeHTML, h, iconButton, redraw } from "../core/html";
import { i18n } from "../core/i18n";
import { reported } from "../core/operations";
import { session, watch } from "../core/session";
import { fromUuid, importable, packs } from "../documents/compendium";
import { worldCollection } from "../documents/lookup";
import { configs, currentUser } from "../documents/registry";
import type { Document } from "../documents/shapes";

type Listed = "Actor" | "Item";

const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);

function entry(type: string, { name, img, uuid, _id }: Data, ...controls: (HTMLElement | false)[]): HTMLElement {
  const open = async (): Promise<unknown> => (await fromUuid(uuid))?.sheet?.render({ force: true });
  const ondragstart = (event: DragEvent): void => {
    setDragData(event, { type, uuid });
  };
  const picture = img
    ? h("img", { src: text(img), alt: "", loading: "lazy", draggable: "false" })
    : h("i", { class: "fa-solid fa-book-open", inert: true });
  const opener = h("button", { type: "button", class: "pt-entry", onclick: open }, picture, text(name));
  return h(
    "li",
    { class: "directory-item", "data-entry-id": text(_id), draggable: "true", ondragstart },
    opener,
    ...controls,
  );
}

async function confirmDelete(document: Document): Promise<void> {
  const content = `<p>Delete ${escapeHTML(document.name)}? This cannot be undone.</p>`;
  if (await DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content }))
    await document.delete();
}

function createForm(type: Listed): HTMLElement {
  const name = h("input", { type: "text", "aria-label": `New ${type}'s name`, placeholder: "Name" });
  const subtypes = Object.keys(session.manifest.documentTypes?.[type] ?? {});
  const options = subtypes.map((value) => h("option", { value }, i18n.localize(`TYPES.${type}.${value}`)));
  const subtype = h("select", { "aria-label": `New ${type}'s type` }, ...options);
  const onsubmit = (event: Event): void => {
    event.preventDefault();
    const data = { name: name.value.trim() || `New ${type}`, type: subtype.value };
    reported(configs[type].documentClass.create(data, { renderSheet: true }));
    name.value = "";
  };
  return h("form", { class: "pt-create pt-foot", onsubmit }, name, subtype, h("button", {}, `Create ${type}`));
}

async function importDropped(type: Listed, data: Data): Promise<void> {
  const document = data.type === type && (await fromUuid(data.uuid));
  if (document && (document.pack ?? document.parent)) await configs[type].documentClass.create(importable(document));
}

export function directoryPanel(type: Listed): HTMLElement[] {
  const { isGM } = currentUser();
  const list = h("ul", { class: "pt-list pt-scroll", "data-empty": `No ${type.toLowerCase()}s yet.` });
  const row = (document: Document): HTMLElement => {
    const remove = iconButton("trash", `Delete ${document.name}`, () => {
      reported(confirmDelete(document));
    });
    const { name, uuid, id } = document;
    return entry(type, { name, img: document._source.img, uuid, _id: id }, isGM && remove);
  };
  watch(["documents"], () => {
    redraw(list, ...(worldCollection(type)?.filter(({ visible }) => visible) ?? []).sort(byName).map(row));
  });
  acceptDrops(list, (event) => {
    reported(importDropped(type, dragData(event)));
  });
  return isGM ? [list, createForm(type)] : [list];
}

export function compendiumPanel(): HTMLElement[] {
  const sections = packs
    .filter(({ visible }) => visible)
    .map(({ metadata, index }) => {
      const entries = index.contents.sort(byName).map((indexed) => entry(metadata.type, { ...indexed }));
      return h(
        "details",
        { class: "pt-pack" },
        h("summary", {}, metadata.label),
        h("ul", { class: "pt-list" }, ...entries),
      );
    });
  return [h("div", { class: "pt-scroll" }, ...sections)];
}
