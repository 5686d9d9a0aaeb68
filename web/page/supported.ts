/** Built apart and in old syntax, so that a browser that cannot run the page can still say so. */

/** A module with one vector instruction. */
const VECTORS = "\0asm\x01\0\0\0\x01\x05\x01`\0\x01{\x03\x02\x01\0\n\n\x01\b\0A\0\xfd\x0f\xfdb\v";

const isSupported =
  "WebAssembly" in window &&
  WebAssembly.validate(Uint8Array.from(VECTORS, (byte) => byte.charCodeAt(0))) &&
  "DecompressionStream" in window &&
  "ariaCurrent" in document.body &&
  CSS.supports("selector(:has(a))") &&
  CSS.supports("container-type", "inline-size");

document.getElementById("too-old")?.toggleAttribute("hidden", isSupported);

export {};
