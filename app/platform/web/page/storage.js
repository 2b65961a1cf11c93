// storage.js: keeps the program's home folder in IndexedDB.
//
// The program works on files in memory, and each that it changes is then stored. Emscripten's IDBFS
// stores the whole folder at once, so one tab would delete what another had saved.

export const HOME = '/home/player';
const NAME = 'scree';
const FILES = 'files';
const OPEN_TIMEOUT_MS = 10000;
// Locks and half-written files belong to one run.
const NEVER_STORED = /\.scree\.lock$|\/\.scree-[^/]*\.tmp$/;
const ACCESS_MODE = 3; // The bits of a stream's flags that are zero if it is only read.

const REFUSED = 'The browser refuses to store anything for this page.';
const FULL = 'The browser’s storage is full.';
const ADVICE = 'Worlds, progress and settings will last only until the page is closed. Download what you want to keep.';

/** @typedef {{path: string, bytes: Uint8Array, modified: number}} StoredFile */

export class Storage {
    #fs;
    #curtain;
    /** @type {IDBDatabase | null} */
    #database = null;
    /** @type {Set<string>} The paths that differ from what is stored. */
    #changed = new Set();
    #isFailing = false;
    /** The times of the player's saves that the last warning was about. */
    #warnedOf = '';
    #isRestoring = false;
    #otherTabs = new BroadcastChannel(NAME);

    /**
     * @param {EmscriptenFiles} fs
     * @param {import('./curtain.js').Curtain} curtain
     */
    constructor(fs, curtain) {
        this.#fs = fs;
        this.#curtain = curtain;
    }

    /** Fills the home folder, and follows it from then on. */
    async open() {
        this.#fs.mkdirTree(HOME);
        this.#fs.chdir(HOME);
        try {
            const store = (await this.#connect()).transaction(FILES).objectStore(FILES);
            (await resultOf(store.getAll())).forEach((file) => this.#restore(file.path, file));
        } catch (error) {
            this.#fail(error);
        }
        this.#watch();
        this.#otherTabs.onmessage = ({ data }) => this.#reload(data).catch((error) => this.#fail(error));
        addEventListener('beforeunload', (event) => {
            if (this.#isFailing && [...this.#changed].some((path) => path.endsWith('.scree'))) {
                event.preventDefault();
            }
        });
    }

    async #connect() {
        const request = indexedDB.open(NAME, 1);
        request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: 'path' });
        /** @type {Promise<never>} */
        const timeout = new Promise((_, reject) => setTimeout(reject, OPEN_TIMEOUT_MS));
        const database = await Promise.race([resultOf(request), timeout]);
        // A phone may close it while the page is in the background.
        database.onclose = () => {
            this.#database = null;
        };
        this.#database = database;
        return database;
    }

    /**
     * @param {string} path
     * @param {StoredFile | undefined} file
     */
    #restore(path, file) {
        this.#isRestoring = true;
        if (this.#fs.analyzePath(path).exists) {
            this.#fs.unlink(path);
        }
        if (file) {
            this.#fs.mkdirTree(path.slice(0, path.lastIndexOf('/')));
            this.#fs.writeFile(path, file.bytes, { canOwn: true });
            this.#fs.utime(path, file.modified, file.modified);
        }
        this.#isRestoring = false;
    }

    /**
     * Takes in what another tab has stored, so that this one does not save over it unawares.
     * @param {string[]} paths
     */
    async #reload(paths) {
        const store = (this.#database ?? (await this.#connect())).transaction(FILES).objectStore(FILES);
        for (const path of paths) {
            const file = await resultOf(store.get(path));
            if (!this.#changed.has(path)) {
                this.#restore(path, file);
            }
        }
    }

    #watch() {
        const fs = this.#fs;
        const { close, rename, unlink } = fs;
        fs.close = (stream) => {
            close(stream);
            if (stream.flags & ACCESS_MODE) {
                this.#note(stream.path);
            }
        };
        fs.rename = (from, to) => {
            const { path } = fs.analyzePath(from);
            rename(from, to);
            this.#note(path);
            this.#note(fs.analyzePath(to).path);
        };
        fs.unlink = (name) => {
            const { path } = fs.analyzePath(name);
            unlink(name);
            this.#note(path);
        };
    }

    /** @param {string} path */
    #note(path) {
        if (!this.#isRestoring && path.startsWith(`${HOME}/`) && !NEVER_STORED.test(path)) {
            this.#changed.add(path);
            queueMicrotask(() => this.#store());
        }
    }

    /**
     * All the changes go in one transaction, and after a failure they go again with the next. So an
     * autosave is never removed unless the save that replaced it is stored.
     */
    async #store() {
        const paths = [...this.#changed];
        if (paths.length === 0) {
            return;
        }
        this.#changed.clear();
        try {
            await this.#write(this.#database ?? (await this.#connect()), paths);
            this.#otherTabs.postMessage(paths);
            if (this.#isFailing && this.#changed.size === 0) {
                this.#isFailing = false;
                this.#curtain.withdrawWarning();
            }
        } catch (error) {
            paths.forEach((path) => this.#changed.add(path));
            this.#fail(error, paths);
        }
    }

    /**
     * @param {IDBDatabase} database
     * @param {string[]} paths
     */
    #write(database, paths) {
        const transaction = database.transaction(FILES, 'readwrite');
        const store = transaction.objectStore(FILES);
        for (const path of paths) {
            if (this.#fs.analyzePath(path).exists) {
                store.put({ path, bytes: this.#fs.readFile(path), modified: this.#fs.stat(path).mtime.getTime() });
            } else {
                store.delete(path);
            }
        }
        transaction.commit(); // The page may be closing, and could not wait to do this later.
        return new Promise((resolve, reject) => {
            transaction.oncomplete = resolve;
            transaction.onabort = () => reject(transaction.error);
        });
    }

    /**
     * @param {unknown} error
     * @param {string[]} paths
     */
    #fail(error, paths = []) {
        const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
        // Autosaves would repeat the warning every few seconds, but each of the player's saves gets one.
        const saves = paths.filter((path) => !path.includes('/.') && this.#fs.analyzePath(path).exists);
        const saved = `${saves.map((path) => this.#fs.stat(path).mtime.getTime())}`;
        if (!this.#isFailing || saved !== this.#warnedOf) {
            this.#curtain.warn(`${isFull ? FULL : REFUSED} ${ADVICE}`);
        }
        this.#warnedOf = saved;
        this.#isFailing = true;
    }
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
    return new Promise((resolve, reject) => {
        request.onsuccess = () => resolve(request.result);
        request.onerror = () => reject(request.error);
    });
}
