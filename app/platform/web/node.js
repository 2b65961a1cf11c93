// node.js: makes the command line see Node's environment, terminals and pipes as they are.
// Emscripten puts it at the start of the program.

Module.preRun = () => {
    Object.assign(ENV, process.env);
    FS.init();
    for (const descriptor of [0, 1, 2]) {
        FS.streams[descriptor].tty = require('node:tty').isatty(descriptor);
    }
    const open = FS.open;
    FS.open = (...given) => {
        const stream = open(...given);
        const found = require('node:fs').fstatSync(stream.nfd);
        stream.seekable = found.isFile() || found.isDirectory();
        return stream;
    };
};
