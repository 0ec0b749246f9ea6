// Small tools for the document.

/** An element that index.html has. */
export function part<T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T {
  const found = within.querySelector<T>(selector);
  if (!found) throw new Error(`the page has no ${selector}`);
  return found;
}

/** Strings among the children become text, whatever they hold. */
export function element<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  className: string,
  ...children: (Node | string)[]
): HTMLElementTagNameMap[K] {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children);
  return made;
}

/** The one way in which markup enters the page. It is only for the module's, which is escaped. */
export function typeset(target: Element, html: string): void {
  target.innerHTML = html;
}

export function button(label: string, action: () => void, className = ""): HTMLButtonElement {
  const made = element("button", className, label);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

export function onSubmit(form: HTMLElement, action: () => void): void {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

export function failure(message: string): HTMLElement {
  return element("p", "error", message);
}

/** A message at the top of the page, which stays until it is dismissed. */
export function notify(message: string, ...actions: HTMLElement[]): HTMLElement {
  const notice = element("p", "notice", element("span", "", message), ...actions);
  notice.append(button("Dismiss", () => notice.remove()));
  part("#notices").append(notice);
  return notice;
}

/** A message that goes by itself. */
export function toast(message: string): void {
  const line = element("p", "", message);
  part("#toast").replaceChildren(line);
  setTimeout(() => line.remove(), 3000);
}

export function download(name: string, content: BlobPart): void {
  const link = element("a", "");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
  // The download may start some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** WebKit allows this only during the click, so it is given the promise. Firefox 121 takes none. */
async function writeToClipboard(text: Promise<string>): Promise<void> {
  if (!window.ClipboardItem) return navigator.clipboard.writeText(await text);
  const blob = text.then((it) => new Blob([it], { type: "text/plain" }));
  return navigator.clipboard.write([new ClipboardItem({ "text/plain": blob })]);
}

/** Copies a text. Where the browser forbids that, the text is shown to be copied by hand. */
export async function copy(what: string, text: string | Promise<string>): Promise<void> {
  try {
    await writeToClipboard(Promise.resolve(text));
    toast(`${what} is copied.`);
  } catch {
    const field = part<HTMLTextAreaElement>("#copy textarea");
    field.value = await text;
    part<HTMLDialogElement>("#copy").showModal();
    field.select();
  }
}
