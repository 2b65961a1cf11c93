// turns.js: decides when the program runs. It waits here between frames, and between the turns of
// its background jobs.

// These have the same numbers in ../browser.h.
const FRAME = 0;
const SPARE_TIME = 1;
const EVENTS = 2;

export class Turns {
    #canvas;
    #onEnd;
    /** @type {((turn: number) => void) | null} */
    #wake = null;
    #hasWork = false;
    #wantsFrameAtOnce = false;
    #lastTurn = FRAME;
    #hasAskedForFrame = false;
    #hasAskedForTask = false;
    // A timer would add 4 ms to every turn, and a second in a hidden tab.
    #tasks = new MessageChannel();

    /**
     * @param {import('./canvas.js').Canvas} canvas
     * @param {() => void} onEnd It is called when the program ends.
     */
    constructor(canvas, onEnd) {
        this.#canvas = canvas;
        this.#onEnd = onEnd;
        this.#tasks.port1.onmessage = () => this.#onTask();
        document.addEventListener('visibilitychange', () => this.#ask());
        canvas.element.addEventListener('webglcontextrestored', () => this.#ask());
    }

    /** @param {() => void} step It runs the program until that waits again, or ends. */
    run(step) {
        step();
        if (!this.#wake) {
            this.#onEnd();
        }
    }

    /**
     * @param {boolean} hasWork
     * @param {boolean} wantsFrameAtOnce Loading and the bench do not wait for the monitor.
     * @param {(turn: number) => void} wake
     */
    wait(hasWork, wantsFrameAtOnce, wake) {
        this.#hasWork = hasWork;
        this.#wantsFrameAtOnce = wantsFrameAtOnce;
        this.#wake = wake;
        this.#ask();
    }

    /** Makes the program take its events before this returns, as the page may be about to close. */
    interrupt() {
        this.#give(EVENTS);
    }

    #canDraw() {
        return !document.hidden && !this.#canvas.gl.isContextLost();
    }

    /** Jobs get at least one turn between any two frames. */
    #owesSpareTime() {
        return this.#hasWork && this.#lastTurn === FRAME;
    }

    #ask() {
        const drawsAtOnce = this.#wantsFrameAtOnce && this.#canDraw();
        if ((this.#hasWork || drawsAtOnce) && !this.#hasAskedForTask) {
            this.#hasAskedForTask = true;
            this.#tasks.port2.postMessage(null);
        }
        if (this.#canDraw() && !drawsAtOnce && !this.#owesSpareTime() && !this.#hasAskedForFrame) {
            this.#hasAskedForFrame = true;
            requestAnimationFrame(() => this.#onAnimationFrame());
        }
    }

    #onTask() {
        this.#hasAskedForTask = false;
        if (this.#wantsFrameAtOnce && this.#canDraw() && !this.#owesSpareTime()) {
            this.#give(FRAME);
        } else if (this.#hasWork) {
            this.#give(SPARE_TIME);
        }
    }

    #onAnimationFrame() {
        this.#hasAskedForFrame = false;
        if (this.#canDraw()) {
            this.#give(FRAME);
        }
    }

    /** @param {number} turn */
    #give(turn) {
        const wake = this.#wake;
        if (wake) {
            this.#wake = null;
            this.#lastTurn = turn;
            if (turn === FRAME) {
                this.#canvas.fit();
            }
            this.run(() => wake(turn));
        }
    }
}
