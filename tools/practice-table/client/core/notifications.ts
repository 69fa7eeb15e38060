import type { Data } from "../../shared/data";
import { cleanHTML, escapeHTML, h } from "./html";
import { i18n } from "./i18n";

interface NoticeOptions {
  localize?: boolean;
  format?: Data;
  permanent?: boolean;
}

const LIFETIME = 5000;

export const noticeList = h("ol", { id: "notifications", "aria-live": "polite" });

function notify(type: string, message: string, { localize, format, permanent }: NoticeOptions = {}): void {
  const notice = h("li", { class: `notification ${type}` });
  const dismiss = (): void => {
    notice.remove();
  };
  notice.innerHTML = cleanHTML(format ? i18n.format(message, format) : localize ? i18n.localize(message) : message);
  notice.addEventListener("click", dismiss);
  noticeList.append(notice);
  if (!permanent) setTimeout(dismiss, LIFETIME);
}

export const notifications = {
  info: notify.bind(null, "info"),
  warn: notify.bind(null, "warning"),
  error: notify.bind(null, "error"),
};

/** For the table's own messages, which are plain text. */
export function tell(level: keyof typeof notifications, message: string): void {
  notifications[level](escapeHTML(message));
}
