/** Checking Java: the user runs a file of ours, and pastes back the block that it prints. */

import type { Report, Rounds, Words } from "../../engine/api";
import { copy, element, onClick } from "../dom";
import { LABELS, PHRASES } from "../labels";
import { NOTHING, say } from "../language";
import { failureWords, withEngine } from "../library";
import { ROUNDS } from "../work/shelves";

const FILE_NAME = "YutCheck.java";
const BLOCK = /-+ YUT BEGIN -+([^-]*)-+ YUT END/g;
const MOST_BYTES = 1 << 20;

/** The last block of a paste, unpacked, unless it is damaged. gzip has a checksum. */
async function unpack(pasted: string): Promise<string | undefined> {
  try {
    const packed = atob([...pasted.matchAll(BLOCK)].at(-1)?.[1]?.replace(/\s/g, "") ?? "?");
    const bytes = new Blob([Uint8Array.from(packed, (byte) => byte.charCodeAt(0))]);
    const text = await new Response(
      bytes.stream().pipeThrough(new DecompressionStream("gzip")),
    ).text();
    return text.length <= MOST_BYTES ? text : undefined;
  } catch {
    return undefined;
  }
}

export class JavaView {
  /** The program whose rounds are under way, and what they have printed. */
  #source: string | undefined;
  #outputs: string[] = [];
  #field = element("block", HTMLTextAreaElement);
  #file = "";
  #done = 0;
  #working: AbortController | undefined;

  constructor(private readonly present: (report: Report | undefined) => void) {
    onClick("save-java", () => {
      const href = URL.createObjectURL(new Blob([this.#file]));
      Object.assign(document.createElement("a"), { href, download: FILE_NAME }).click();
      setTimeout(URL.revokeObjectURL.bind(URL), 60_000, href);
    });
    onClick("copy-java", () => copy(element("copy-java"), LABELS.copyCode, this.#file));
    onClick("java-retry", () => this.#advance(this.#outputs));
    this.#field.addEventListener("input", () => void this.#read());
  }

  get isStarted(): boolean {
    return this.#source !== undefined;
  }

  /** Goes on where this source's rounds stand. */
  async start(source: string): Promise<void> {
    this.#source = source;
    this.#outputs = ROUNDS.get(source) ?? [];
    element("java").hidden = false;
    // What an earlier release of the page has kept may no longer fit.
    while (
      (await this.#advance(this.#outputs))?.refusal === "otherFile" &&
      this.#outputs.length > 0
    )
      this.#outputs = this.#outputs.slice(0, -1);
  }

  stop(): void {
    this.#source = undefined;
    this.#working?.abort();
    element("java").hidden = true;
  }

  async #read(): Promise<void> {
    const pasted = this.#field.value;
    const output = await unpack(pasted);
    if (pasted !== this.#field.value) return;
    if (output !== undefined) await this.#advance([...this.#outputs, output]);
    else if (!pasted.trim()) this.#complain(NOTHING);
    else
      this.#complain(/YUT|H4sI|^[\w+/]{76}$/m.test(pasted) ? LABELS.damagedBlock : LABELS.noBlock);
  }

  async #advance(outputs: string[]): Promise<Rounds | undefined> {
    const source = this.#source;
    if (source === undefined) return undefined;
    this.#working?.abort();
    const { signal } = (this.#working = new AbortController());
    this.#complain(NOTHING);
    this.#show(LABELS.preparing, false);
    try {
      const rounds = await withEngine(signal, (engine) => engine.javaRounds(source, outputs));
      if (!rounds) return undefined;
      if (rounds.refusal) this.#complain(LABELS[rounds.refusal]);
      else this.#accept(source, outputs, rounds);
      this.#show(PHRASES.round(this.#done + 1), rounds.refusal !== "noProgram");
      return rounds;
    } catch (error) {
      this.#complain(failureWords(error));
      element("java-retry").hidden = false;
      return undefined;
    }
  }

  #accept(source: string, outputs: string[], { file, report, done }: Rounds): void {
    this.#done = done;
    this.#outputs = outputs;
    // Another tab may have come further.
    const saved = ROUNDS.get(source);
    if (!saved || outputs.some((output, nth) => output !== saved[nth])) ROUNDS.set(source, outputs);
    [this.#file, this.#field.value] = [file ?? "", ""];
    element("java").hidden = file === undefined;
    this.present(report);
    // The report comes next for the keyboard, unless the user is typing code.
    if (file === undefined && !element("editor").contains(document.activeElement))
      element("report").focus({ preventScroll: true });
  }

  #show(title: Words, isReady: boolean): void {
    say(element("java-title"), title);
    element("java-steps").inert = !isReady;
    element("java-retry").hidden = true;
    element("java-again").hidden = this.#outputs.length === 0;
  }

  #complain(words: Words): void {
    say(element("java-error"), words);
    this.#field.ariaInvalid = String(words !== NOTHING);
  }
}
