// main.js: puts the page together and starts the program.
import { Canvas } from './canvas.js';
import { Curtain } from './curtain.js';
import { Events } from './events.js';
import { Fetches } from './fetches.js';
import { Files } from './files.js';
import { Gamepads } from './gamepads.js';
import { Gestures } from './gestures.js';
import { Keyboard } from './keyboard.js';
import { asFaultOfLink, linkedArguments, linkedWorld, setAddress } from './link.js';
import { Pointers } from './pointers.js';
import { loadProgram } from './program.js';
import { Sound } from './sound.js';
import { HOME, Storage } from './storage.js';
import { Turns } from './turns.js';
import { Typing } from './typing.js';

const PLAY = { label: 'Play Scree', address: '?' };
const AGAIN = { label: 'Start again', address: '' };
const NO_WEBGL = 'Scree needs WebGL 2, which this browser does not offer. ' +
    'Try a newer browser, or turn on hardware acceleration in its settings.';

/** @typedef {ReturnType<typeof createPage>} Page What ../imports.js calls. */

const curtain = new Curtain();
const commandLine = linkedArguments();
const isBench = commandLine.includes('--bench');
const printed = { output: '', lastComplaint: '' };

/** A game never ends by choice, so its last words say what went wrong. */
function explainEnd() {
    if (printed.output) {
        curtain.stop('The bench has finished.', PLAY, printed.output);
    } else if (commandLine.length > 0 && !curtain.hasBeenLifted) {
        curtain.stop(asFaultOfLink(printed.lastComplaint), PLAY);
    } else {
        curtain.stop(`Scree has stopped: ${printed.lastComplaint}.`, AGAIN);
    }
}

/**
 * @param {Canvas} canvas
 * @param {EmscriptenFiles} fs
 */
function createPage(canvas, fs) {
    const events = new Events();
    const pointers = new Pointers(canvas, events);
    return {
        canvas,
        curtain,
        events,
        pointers,
        setAddress,
        keyboard: new Keyboard(events, () => !curtain.hasStopped),
        typing: new Typing(canvas, events, pointers),
        gamepads: new Gamepads(events),
        gestures: new Gestures(events),
        files: new Files(fs, canvas, events),
        fetches: new Fetches(),
        sound: new Sound(),
        turns: new Turns(canvas, explainEnd),
    };
}

/** @param {Page} page */
function followInterruptions({ canvas, events, keyboard, pointers, turns }) {
    const releaseAll = () => {
        keyboard.releaseAll();
        pointers.releaseAll();
    };
    /** @param {'hidden' | 'graphics lost'} kind */
    const interrupt = (kind) => {
        releaseAll();
        events.send({ kind });
        turns.interrupt();
    };
    addEventListener('blur', releaseAll);
    addEventListener('pagehide', () => interrupt('hidden'));
    document.addEventListener('visibilitychange', () => document.hidden && interrupt('hidden'));
    canvas.element.addEventListener('webglcontextlost', (event) => {
        if (isBench) {
            curtain.stop('The browser took the graphics away, which spoilt the bench.', AGAIN);
            return;
        }
        event.preventDefault(); // This asks for the context back.
        interrupt('graphics lost');
        curtain.showProgress('Waiting for the browser to give the graphics back. If it does not, reload the page.', 0);
    });
}

/** @param {Canvas} canvas */
async function start(canvas) {
    const program = await loadProgram({
        // The environment is fixed once this returns. The tests reach the program through the event.
        preRun: (starting) => {
            starting.ENV.HOME = HOME;
            dispatchEvent(new CustomEvent('screestart', { detail: { program: starting, commandLine, curtain } }));
        },
        print: (line) => {
            printed.output += `${line}\n`;
        },
        printErr: (line) => {
            printed.lastComplaint = line.replace(/^scree: /, '');
            console.info(line);
        },
    }, (share) => curtain.showDownloading(share));
    await new Storage(program.FS, curtain).open();
    const world = linkedWorld();
    if (world !== null && !program.FS.readdir(HOME).includes(world)) {
        curtain.stop(`This link is to a saved world, “${world}”, which this browser does not hold.`, PLAY);
        return;
    }
    program.page = createPage(canvas, program.FS);
    followInterruptions(program.page);
    program.page.turns.run(() => program.callMain(commandLine));
}

addEventListener('error', ({ message, filename }) => {
    if (filename.startsWith(new URL('.', import.meta.url).href)) {
        curtain.stop(`Scree has stopped: ${message}`, AGAIN);
    }
});
const canvas = Canvas.open();
if (canvas) {
    start(canvas).catch((error) => curtain.stop(`Scree could not start: ${error.message}`, AGAIN));
} else {
    curtain.stop(NO_WEBGL);
}
