/** `title` is a key below the system's prefix, and `question` plain text. */
export async function confirm(title: string, question: string): Promise<boolean> {
  const content = `<p>${foundry.utils.escapeHTML(question)}</p>`;
  return (await foundry.applications.api.DialogV2.confirm({ window: { title: `S12.${title}` }, content })) === true;
}
