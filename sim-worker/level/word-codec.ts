/**
 * Compresses 32-bit words that come in records of `stride`, such as vertices. Each word is stored as
 * its change from the record before, and each 32 changes take only the bits that the largest needs.
 * Deflate alone would take longer over a million triangles than their BVH does.
 */

const GROUP = 32;

/** The bits of each group, as a byte, and then the groups: all of a record's first words, then its second. */
export function encodeWords(words: Int32Array, stride: number, wholeBytes: boolean): Uint8Array {
  const headWords = headLength(words.length, stride);
  const out = new Int32Array(headWords + GROUP * groupCount(words.length, stride));
  const widths = new Uint8Array(out.buffer);
  const changes = new Int32Array(GROUP);
  let [group, end] = [0, headWords];
  for (let lane = 0; lane < stride; lane++) {
    for (let at = lane, last = 0; at < words.length;) {
      let all = 0;
      for (let index = 0; index < GROUP; index++, at += stride) {
        const change = at < words.length ? (words[at] - last) | 0 : 0;
        last = (last + change) | 0;
        all |= changes[index] = (change << 1) ^ (change >> 31);
      }
      const needed = 32 - Math.clz32(all);
      const width = (widths[group++] = wholeBytes ? (needed + 7) & ~7 : needed);
      for (let index = 0, bit = 0; index < GROUP && width > 0; index++, bit += width) {
        const word = end + (bit >> 5);
        out[word] |= changes[index] << bit;
        if ((bit & 31) + width > 32) out[word + 1] |= changes[index] >>> -bit;
      }
      end += width;
    }
  }
  return new Uint8Array(out.buffer, 0, 4 * end);
}

/** `bytes` must start on a word's boundary. Throws if they are not `count` words. */
export function decodeWords(bytes: Uint8Array, count: number, stride: number): Int32Array {
  const packed = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  const words = new Int32Array(count);
  let [group, end] = [0, headLength(count, stride)];
  for (let lane = 0; lane < stride; lane++) {
    for (let at = lane, last = 0; at < count;) {
      const width = bytes[group++];
      if (!(width <= 32 && end + width <= packed.length)) throw new RangeError("cut off");
      const mask = width === 32 ? -1 : (1 << width) - 1;
      for (
        let index = 0, bit = 0;
        index < GROUP && at < count;
        index++, bit += width, at += stride
      ) {
        const word = end + (bit >> 5);
        let bits = width === 0 ? 0 : packed[word] >>> bit;
        if ((bit & 31) + width > 32) bits |= packed[word + 1] << -bit;
        bits &= mask;
        words[at] = last = (last + ((bits >>> 1) ^ -(bits & 1))) | 0;
      }
      end += width;
    }
  }
  return words;
}

function groupCount(count: number, stride: number): number {
  return stride * Math.ceil(count / stride / GROUP);
}

function headLength(count: number, stride: number): number {
  return Math.ceil(groupCount(count, stride) / 4);
}
