import { drawCard } from "../apps/card";
import { AttackCardData } from "../data/attack-card";

export class HeroChatMessage<SubType extends ChatMessage.SubType = ChatMessage.SubType> extends ChatMessage<SubType> {
  override async renderHTML(options?: ChatMessage.RenderHTMLOptions): Promise<HTMLElement> {
    const element = await super.renderHTML(options);
    const content = element.querySelector(".message-content");
    // A whisper with dice still shows to everyone, as a placeholder that must stay one.
    if (content && this.system instanceof AttackCardData && this.isContentVisible) await drawCard(this, content);
    return element;
  }
}
