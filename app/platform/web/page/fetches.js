// fetches.js: downloads the site's own files.

/**
 * Downloads one of the site's files.
 * @param {string} name
 * @param {(bytes: number) => void} [onProgress]
 * @returns {Promise<Uint8Array<ArrayBuffer>>}
 */
export async function download(name, onProgress) {
    const response = await fetch(name);
    if (!response.ok || !response.body) {
        throw new Error(`the server answered ${response.status} for ${name}`);
    }
    const parts = [];
    let bytes = 0;
    for (const reader = response.body.getReader(); ;) {
        const { value } = await reader.read();
        if (!value) {
            return new Uint8Array(await new Blob(parts).arrayBuffer());
        }
        parts.push(value);
        onProgress?.((bytes += value.length));
    }
}

/** The files that the program has asked for, by number. See browser_fetch in ../browser.h. */
export class Fetches {
    /** @type {Map<number, {size: number, bytes?: Uint8Array}>} */
    #fetches = new Map();
    #count = 0;

    /** @param {string} name */
    start(name) {
        const progress = { size: 0 };
        this.#fetches.set(++this.#count, progress);
        download(name).then(
            (bytes) => Object.assign(progress, { size: bytes.length || -1, bytes }),
            () => Object.assign(progress, { size: -1 }));
        return this.#count;
    }

    /** @param {number} number */
    sizeOf(number) {
        return this.#fetches.get(number)?.size ?? -1;
    }

    /** @param {number} number */
    end(number) {
        const ended = this.#fetches.get(number);
        this.#fetches.delete(number);
        return ended?.bytes;
    }
}
