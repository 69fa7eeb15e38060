import { drawMessage } from "../apps/chat";
import { read } from "../readers/world";

/** A chat message that draws the system's cards for each viewer. */
export class HeroChatMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector<HTMLElement>(".message-content");
    // A whisper with dice still shows to everyone, as a placeholder that must stay one.
    if (content && this.isContentVisible) await drawMessage(read.message(this), content);
    return element;
  }
}
