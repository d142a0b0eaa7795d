/** What runtime-go.js uses of the wasm_exec.js that comes with Go. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
