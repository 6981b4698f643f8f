// Starts Pyodide from this site's own bundles. scripts/site/bundle.py writes them.

/** A bundle is the length of its index, the index, and then the files. @param {any} FS @param {ArrayBuffer} bundle */
function unpack(FS, bundle) {
  let at = 4 + new DataView(bundle).getUint32(0, true);
  for (const [path, size] of JSON.parse(new TextDecoder().decode(bundle.slice(4, at)))) {
    FS.mkdirTree(path.replace(/\/[^/]*$/, ""));
    FS.writeFile(path, new Uint8Array(bundle, at, size), { canOwn: true });
    at += size;
  }
}

/** @param {any} python @param {Response} bundle */
export async function addBundle(python, bundle) {
  unpack(python.FS, await bundle.arrayBuffer());
}

/**
 * @param {{loader: string, runtime: string}} scripts their addresses
 * @param {Record<"wasm" | "stdlib" | "game", Promise<Response>>} files
 * @param {object} lock
 */
export async function startPython(scripts, files, lock) {
  // Pyodide fetches these two itself, and would need the host to compress them and to know their types.
  const fetchElsewhere = fetch;
  globalThis.fetch = async (address, options) => {
    const name = /bundled\/(?:pyodide\.asm\.(wasm)|(stdlib))$/.exec(String(address))?.slice(1).join("");
    if (name !== "wasm" && name !== "stdlib") return fetchElsewhere(address, options);
    return new Response((await files[name]).body, { headers: { "Content-Type": "application/wasm" } });
  };
  // It only logs a failure to compile, and then waits for ever.
  const refused = new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (source, imports) => {
      const instantiating = instantiate(source, imports);
      instantiating.catch(reject);
      return instantiating;
    };
  });
  const game = files.game.then((bundle) => bundle.arrayBuffer());
  const [{ loadPyodide }, runtime] = await Promise.all([import(scripts.loader), import(scripts.runtime)]);
  const bundled = new URL("bundled/", import.meta.url).href;
  const starting = loadPyodide({
    indexURL: bundled,
    stdLibURL: `${bundled}stdlib`,
    lockFileContents: lock,
    packageBaseUrl: bundled,
    createPyodideModule: runtime.default,
    env: { PYDANTIC_DISABLE_PLUGINS: "1" },
  });
  const python = await Promise.race([starting, refused]);
  unpack(python.FS, await game);
  return python;
}
