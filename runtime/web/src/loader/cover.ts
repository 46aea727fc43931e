/** The panel over the whole page, for progress and for trouble. It needs no Python and no WebGL. */

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

type Choices = Record<string, () => void>;
const MEGABYTE = 1e6;
export const RELOAD: Choices = { Reload: () => location.reload() };

export class Cover {
  onClose = (): void => {};
  /** Once it has told of a failure that ends the game, it says nothing else. */
  isFinal = false;
  private readonly panel = element("cover");
  private readonly bar = element<HTMLProgressElement>("progress");

  get isOpen(): boolean {
    return !this.panel.hidden;
  }

  /** `details` is shown as it is, and can be selected. */
  show(heading: string, words: string, choices: Choices = {}, details = ""): void {
    if (this.isFinal) return;
    element("heading").textContent = heading;
    element("words").textContent = words;
    Object.assign(element("details"), { textContent: details, hidden: !details });
    const buttons = Object.entries(choices).map(([textContent, onclick]) =>
      Object.assign(document.createElement("button"), { textContent, onclick }),
    );
    element("choices").replaceChildren(...buttons);
    this.bar.hidden = element("stage").inert = true;
    this.panel.hidden = false;
    buttons[0]?.focus();
  }

  busy(heading: string, choices: Choices = {}): void {
    if (this.isFinal) return;
    this.show(heading, "", choices);
    this.bar.hidden = false;
    this.bar.removeAttribute("value");
  }

  progress(done: number, total: number): void {
    if (this.bar.hidden) return;
    this.bar.value = done / total;
    const [part, whole] = [done, total].map((bytes) => (bytes / MEGABYTE).toFixed(1));
    element("words").textContent = `${part} of ${whole} MB`;
  }

  fail(heading: string, words: string, details = ""): void {
    this.show(heading, words, RELOAD, details);
    this.isFinal = true;
  }

  close(): void {
    if (this.isFinal) return;
    this.panel.className = "";
    this.panel.hidden = true;
    element("stage").inert = false;
    this.onClose();
  }
}
