import { notice } from "./status.ts";

/** Copy text or, where the browser forbids that, offer it to be copied by hand. */
export async function copy(text: string, success: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notice(success, true);
  } catch {
    const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    box.ariaLabel = "Text to copy";
    notice("The browser would not copy this. Here it is to select:", false, box);
    box.select();
  }
}
