// @ts-check
// Keeps Pyodide off WebAssembly's garbage collection in WebKit, where it crashes iOS and iPadOS 18.3 at load
// (pyodide/pyodide issues 5428 and 5670). Pyodide has a fallback for each module that is refused here.

// An iPad says that it is a Mac, so the engine is all that can be told. Every browser on iOS has it.
const IS_WEBKIT = /AppleWebKit\//.test(navigator.userAgent) && !/Chrome\//.test(navigator.userAgent);
const COLLECTED = /trampoline_call|Jsv_GetError_import/; // what each of those modules exports

/** @template {AllowSharedBufferSource} T @param {T} bytes */
function allowed(bytes) {
  if (COLLECTED.test(new TextDecoder().decode(bytes))) throw new WebAssembly.CompileError("Not safe in WebKit");
  return bytes;
}

if (IS_WEBKIT) {
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => compile(allowed(bytes));
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => new Module(allowed(bytes)) });
  Reflect.deleteProperty(WebAssembly, "Suspending"); // stack switching cannot pass through the fallback
}
