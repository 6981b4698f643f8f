// The build makes xz.js from the xz-decompress package.

export class XzReadableStream extends ReadableStream<Uint8Array> {
  constructor(packed: ReadableStream<Uint8Array>);
}
