// files.js: brings the player's files in, by the picker or a drop, and sends the game's files out.
import { element } from './elements.js';
import { HOME } from './storage.js';

// A file is held twice over, in a page that has 2 GiB at most.
const MOST_MIB = 256;
const MOST_NAME_CHARACTERS = 60;
const DOWNLOAD_KEPT_MS = 60000;
const NOWHERE = { x: -1, y: -1 };

export class Files {
    #picker = element('picker', HTMLInputElement);
    #fs;
    #events;

    /**
     * @param {EmscriptenFiles} fs
     * @param {import('./canvas.js').Canvas} canvas
     * @param {import('./events.js').Events} events
     */
    constructor(fs, canvas, events) {
        this.#fs = fs;
        this.#events = events;
        this.#picker.addEventListener('change', () => {
            this.#take(this.#picker.files?.[0], NOWHERE);
            this.#picker.value = '';
        });
        addEventListener('dragover', (event) => event.preventDefault());
        addEventListener('drop', (event) => {
            event.preventDefault();
            this.#take(event.dataTransfer?.files[0], canvas.placeOf(event));
        });
    }

    /** It lists every kind of file, because a phone greys out extensions that it does not know. */
    pick() {
        this.#picker.click();
    }

    /** @param {string} path */
    download(path) {
        const bytes = this.#fs.readFile(path);
        const link = document.createElement('a');
        link.href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
        link.download = path.slice(path.lastIndexOf('/') + 1);
        link.click();
        setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_KEPT_MS);
    }

    /** @param {string} path */
    handOver(path) {
        this.download(path);
        this.#fs.unlink(path);
    }

    /**
     * @param {File | undefined} file
     * @param {{x: number, y: number}} place
     */
    async #take(file, place) {
        if (!file) {
            return;
        }
        const [stem, extension] = splitName(file.name);
        /** @param {string} trouble */
        const warn = (trouble) => this.#events.send({ kind: 'warning', warning: `${stem}${extension}: ${trouble}` });
        if (file.size > MOST_MIB * 2 ** 20) {
            warn(`the file is too large: the limit in a browser is ${MOST_MIB} MiB`);
            return;
        }
        try {
            const path = this.#keep(stem, extension, new Uint8Array(await file.arrayBuffer()));
            this.#events.send({ kind: 'drop', path, ...place });
        } catch {
            warn('the browser cannot read it');
        }
    }

    /**
     * Puts a file in the home folder, where it replaces nothing, and returns its path.
     * @param {string} stem
     * @param {string} extension
     * @param {Uint8Array} bytes
     */
    #keep(stem, extension, bytes) {
        for (let copy = 1; ; copy++) {
            const path = `${HOME}/${stem}${copy > 1 ? `-${copy}` : ''}${extension}`;
            if (!this.#fs.analyzePath(path).exists) {
                this.#fs.writeFile(path, bytes, { canOwn: true });
                return path;
            }
            if (this.#fs.stat(path).size === bytes.length &&
                this.#fs.readFile(path).every((byte, at) => byte === bytes[at])) {
                return path;
            }
        }
    }
}

/**
 * Makes a name that is sound UTF-8, is not hidden and is not too long.
 * @param {string} name
 */
function splitName(name) {
    const sound = name.replace(/[/\p{Cc}\p{Cs}]/gu, '_').replace(/^\./, '_');
    const extension = /\.\w{1,8}$/.exec(sound)?.[0] ?? '';
    return [[...sound.slice(0, sound.length - extension.length)].slice(0, MOST_NAME_CHARACTERS).join(''), extension];
}
