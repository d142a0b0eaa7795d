/** Undoes squeeze.go, which explains it. @param {Uint8Array} squeezed */
function unsqueeze(squeezed) {
  const masks = [-1, 0, 0xff, 0xffff, 0xffffff, -1, 0xff00, 0xff00ff], { imul, min, max, floor } = Math;
  const [squash, stretch, slots, byCount, byByte, hashes, seen] = [4096, 4096, 1 << 22, 64, 2048, 8, 8].map((size) => new Int32Array(size));
  for (let x = 0, fine = 5800; x < 4096; x++, fine += floor(fine * (2 ** 24 - fine) / 2 ** 32)) squash[x] = min(max(fine >> 12, 1), 4095);
  for (let odds = 0, x = 0; odds < 4096; odds++) {
    while (x < 4095 && squash[x] < odds) x++;
    stretch[odds] = x - 2048;
  }
  const head = new DataView(squeezed.buffer), content = new Uint8Array(head.getUint32(0));
  let state = head.getInt32(4), read = 8, recent = 0, older = 0;
  for (let at = 0; at < content.length; at++) {
    for (let i = 0; i < 8; i++) {
      const hash = imul(recent & masks[i], 0x2f0b4c47) + imul(i, 0x3d4d51cb) + (i ? 0 : imul(older & 0xffff, 0x6f4f2a35));
      hashes[i] = imul(hash ^ hash >>> 15, 0x2c9277b5);
    }
    const last = (recent & 255) * 8;
    let known = 1;
    while (known < 256) {
      let sum = 0;
      for (let i = 0; i < 8; i++) {
        const found = slots[hashes[i] >>> 10 ^ known], owner = hashes[i] >> 2 & 255 | 1;
        const slot = seen[i] = (found & 255) === owner ? found : 1 << 27 | owner;
        sum += (12000 + byCount[(slot >> 8 & 15) * 8 + i] + byByte[last + i]) * stretch[slot >> 16];
      }
      const odds = squash[min(max(floor(sum / 65536), -2047), 2047) + 2048], place = state & 4095, bit = place < odds ? 1 : 0;
      state = bit ? (state >> 12) * odds + place : (state >> 12) * (4096 - odds) + place - odds;
      while (state < 1 << 20 && read < squeezed.length) state = state << 8 | squeezed[read++];
      for (let i = 0; i < 8; i++) {
        const slot = seen[i], step = stretch[slot >> 16] * (bit * 4096 - odds) + 2048 >> 12, own = slot >> 12, count = slot >> 8 & 15;
        byCount[count * 8 + i] += step;
        byByte[last + i] += step;
        slots[hashes[i] >>> 10 ^ known] = own + ((bit * 0xffff - own) * 2 / (2 * count + 3) | 0) << 12 | min(count + 1, 7) << 8 | slot & 255;
      }
      known = known << 1 | bit;
    }
    content[at] = known;
    older = older << 8 | recent >>> 24;
    recent = recent << 8 | known & 255;
  }
  return content;
}
