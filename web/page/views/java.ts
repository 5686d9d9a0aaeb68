/** Checking Java: the user runs a file of ours, and pastes back the block that it prints. */

import type { Report, Rounds, Words } from "../../engine/api";
import { copy, element, onClick } from "../dom";
import { LABELS, PHRASES } from "../labels";
import { NOTHING, say } from "../language";
import { failureWords, withEngine } from "../library";
import { recallRecord, remember } from "../storage";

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
  #saved = recallRecord("java-rounds", { source: "", outputs: [] as string[] });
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
    onClick("java-retry", () => this.#advance(this.#saved.outputs));
    this.#field.addEventListener("input", () => void this.#read());
  }

  /** Whether its rounds have begun for this very source. */
  has(source: string): boolean {
    return source !== "" && source === this.#saved.source;
  }

  /** Goes on where this source's rounds stand. */
  async start(source: string): Promise<void> {
    if (!this.has(source)) this.#saved = { source, outputs: [] };
    element("java").hidden = false;
    // What an earlier release of the page has kept may no longer fit.
    if ((await this.#advance(this.#saved.outputs))?.refusal === "otherFile")
      await this.#advance([]);
  }

  stop(): void {
    this.#working?.abort();
    element("java").hidden = true;
  }

  async #read(): Promise<void> {
    const pasted = this.#field.value;
    const output = await unpack(pasted);
    if (pasted !== this.#field.value) return;
    if (output !== undefined) await this.#advance([...this.#saved.outputs, output]);
    else if (!pasted.trim()) this.#complain(NOTHING);
    else
      this.#complain(/YUT|H4sI|^[\w+/]{76}$/m.test(pasted) ? LABELS.damagedBlock : LABELS.noBlock);
  }

  async #advance(outputs: string[]): Promise<Rounds | undefined> {
    this.#working?.abort();
    const { signal } = (this.#working = new AbortController());
    this.#complain(NOTHING);
    this.#show(LABELS.preparing, false);
    try {
      const rounds = await withEngine(signal, (engine) =>
        engine.javaRounds(this.#saved.source, outputs),
      );
      if (!rounds) return undefined;
      if (rounds.refusal) this.#complain(LABELS[rounds.refusal]);
      else this.#accept(outputs, rounds);
      this.#show(PHRASES.round(this.#done + 1), rounds.refusal !== "noProgram");
      return rounds;
    } catch (error) {
      this.#complain(failureWords(error));
      element("java-retry").hidden = false;
      return undefined;
    }
  }

  #accept(outputs: string[], { file, report, done }: Rounds): void {
    this.#done = done;
    this.#saved.outputs = outputs;
    remember("java-rounds", JSON.stringify(this.#saved));
    [this.#file, this.#field.value] = [file ?? "", ""];
    element("java").hidden = file === undefined;
    this.present(report);
    if (file === undefined) element("report").focus({ preventScroll: true });
  }

  #show(title: Words, isReady: boolean): void {
    say(element("java-title"), title);
    element("java-steps").inert = !isReady;
    element("java-retry").hidden = true;
    element("java-again").hidden = this.#saved.outputs.length === 0;
  }

  #complain(words: Words): void {
    say(element("java-error"), words);
    this.#field.ariaInvalid = String(words !== NOTHING);
  }
}
