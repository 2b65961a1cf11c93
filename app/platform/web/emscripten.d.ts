// emscripten.d.ts: the types of those parts of Emscripten's runtime that this folder uses.

interface EmscriptenStream {
    path: string;
    flags: number;
    nfd: number;
    seekable: boolean;
    tty: boolean;
}

interface EmscriptenFiles {
    streams: EmscriptenStream[];
    init(): void;
    analyzePath(path: string): { exists: boolean; path: string };
    chdir(path: string): void;
    close(stream: EmscriptenStream): void;
    mkdirTree(path: string): void;
    open(...given: unknown[]): EmscriptenStream;
    readFile(path: string): Uint8Array<ArrayBuffer>;
    readdir(path: string): string[];
    rename(from: string, to: string): void;
    stat(path: string): { size: number; mtime: Date };
    unlink(path: string): void;
    utime(path: string, accessed: number, modified: number): void;
    writeFile(path: string, bytes: Uint8Array, options: { canOwn: boolean }): void;
}

interface Program {
    ENV: Record<string, string>;
    FS: EmscriptenFiles;
    wasmBinary: Uint8Array;
    preRun(program: Program): void;
    print(line: string): void;
    printErr(line: string): void;
    callMain(commandLine: string[]): void;
    // Scree adds these two.
    page: import('./page/main.js').Page;
    renderer: number;
}

// imports.js and node.js become part of the runtime, and so see these.
declare const Module: Program;
declare const ENV: Program['ENV'];
declare const FS: EmscriptenFiles;
declare const HEAPU8: Uint8Array;
declare const HEAPF32: Float32Array;
declare const Asyncify: { handleSleep(start: (wake: (result: number) => void) => void): number };
declare const LibraryManager: { library: object };
declare function mergeInto(library: object, additions: object): void;
declare function allocateUTF8(text: string): number;
declare function UTF8ToString(address: number): string;

// Only some browsers have this, so TypeScript leaves it out.
interface Navigator {
    keyboard?: { getLayoutMap(): Promise<Map<string, string>> };
}
