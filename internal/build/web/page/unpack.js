/** Returns the bytes that an element holds as text. See pack.go. @param {string} id */
function packedIn(id) {
  const text = document.getElementById(id)?.textContent ?? "", bytes = new Uint8Array(text.length);
  let size = 0;
  for (let at = 0, bits = 0, count = 0; at < text.length; at++) {
    const char = text.charCodeAt(at);
    bits = bits << 7 | (char === 127 ? text.charCodeAt(++at) ^ 64 : char);
    if ((count += 7) >= 8) bytes[size++] = bits >> (count -= 8);
  }
  return bytes.subarray(0, size);
}

/** Returns a file of the page. @param {string} id @returns {Promise<ArrayBuffer>} */
async function unpack(id) {
  const packed = packedIn(id), isGzip = packed[0] === 0x1f;
  return new Response(isGzip ? new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")) : unsqueeze(packed)).arrayBuffer();
}
