// Tells a browser that cannot run the site so. It is written for browsers too old for modules.

{
  // A function that makes a vector, which the engine needs.
  const simd = "\0asm\x01\0\0\0\x01\x05\x01\x60\0\x01\x7b\x03\x02\x01\0\n\b\x01\x06\0A\0\xfd\x0f\v";
  const bytes = new Uint8Array(simd.length);
  for (let n = 0; n < simd.length; n++) bytes[n] = simd.charCodeAt(n);
  const isAble =
    "WebAssembly" in window &&
    WebAssembly.validate(bytes) &&
    "Worker" in window &&
    "HTMLDialogElement" in window &&
    "toSorted" in Array.prototype;

  const isFile = location.protocol === "file:";
  const strip = document.getElementById("loading");
  const words = document.querySelector("#loading p");
  if (strip && words && (isFile || !isAble)) {
    strip.className = "failed";
    words.textContent = isFile
      ? "The game cannot run from a file. Put its folder on a web server."
      : "This browser cannot run the game. It needs one from 2024 or later, with WebAssembly on.";
  }
}
