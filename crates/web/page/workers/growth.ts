// The compiler's own file system copies a whole file for each 4 KB that is added, and an object file
// holds every global array. So the build has it call this in place of that copy.

const spacious = new WeakSet<ArrayBufferLike>();

/** `bytes` with zeros after them, up to `length`. */
export function grown(bytes: Uint8Array, length: number): Uint8Array {
  if (spacious.has(bytes.buffer) && length <= bytes.buffer.byteLength) {
    return new Uint8Array(bytes.buffer, 0, length);
  }
  const room = new Uint8Array(2 * length);
  room.set(bytes);
  spacious.add(room.buffer);
  return room.subarray(0, length);
}
