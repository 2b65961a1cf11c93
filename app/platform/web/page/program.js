// program.js: downloads and compiles the WebAssembly.
import { download } from './fetches.js';

/**
 * Gives the program, ready for its main to be called.
 * @param {Partial<Program>} settings
 * @param {(share: number) => void} onProgress
 * @returns {Promise<Program>}
 */
export async function loadProgram(settings, onProgress) {
    // A server that compresses gives the compressed length, so the build notes the real one.
    const size = Number(document.body.dataset.programBytes);
    const [glue, bytes] = await Promise.all([
        import('./scree.js'),
        download('scree.wasm', (done) => onProgress(done / size)),
    ]);
    return glue.default({ ...settings, wasmBinary: bytes });
}
