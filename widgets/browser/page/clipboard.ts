import { notice } from "./status.ts";

/** Copy text or, where the browser forbids that, offer it to be copied by hand. */
export async function copy(text: string, success: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    notice(success, true);
  } catch {
    notice("The browser would not copy this. Here it is to select:");
    const box = Object.assign(document.createElement("textarea"), { value: text, readOnly: true });
    box.ariaLabel = "Text to copy";
    document.querySelector(".notice p")!.append(box);
    box.select();
  }
}
