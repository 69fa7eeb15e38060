import { type Data, record } from "../../shared/data";

export function setDragData(event: DragEvent, data: Data): void {
  event.dataTransfer?.setData("text/plain", JSON.stringify(data));
}

/** Empty for anything that is not a JSON object, such as dragged text. */
export function dragData(event: DragEvent): Data {
  try {
    return record(JSON.parse(event.dataTransfer?.getData("text/plain") ?? ""));
  } catch {
    return {};
  }
}

/** Assigns the handlers, so that calling it again for one element does not double them. */
export function acceptDrops<Target extends HTMLElement>(
  element: Target,
  onDrop: (event: DragEvent) => unknown,
): Target {
  element.ondragenter = element.ondragover = () => false;
  element.ondrop = (event) => {
    event.preventDefault();
    onDrop(event);
  };
  return element;
}
