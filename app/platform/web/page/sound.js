// sound.js: plays the program's samples, in blocks that follow each other exactly.
//
// An audio worklet would need HTTPS, which a plain file host may not have.

const AHEAD_SECONDS = 0.09; // This rides out a slow frame, and still feels attached to the pedal.
const RESTART_SECONDS = 0.02;

export class Sound {
    /** @type {AudioContext | null} */
    #context = null;
    #rate = 0;
    /** The sample of the context's clock at which the next block starts. */
    #next = 0;

    constructor() {
        for (const gesture of ['keydown', 'mousedown', 'touchend']) {
            addEventListener(gesture, () => this.#start());
        }
    }

    /** @param {number} rate */
    open(rate) {
        this.#rate = rate;
    }

    hasStarted() {
        return this.#context?.state === 'running';
    }

    samplesWanted() {
        const now = this.#context?.currentTime ?? 0;
        if (this.#next < now * this.#rate) {
            this.#next = Math.ceil((now + RESTART_SECONDS) * this.#rate);
        }
        return Math.ceil((now + AHEAD_SECONDS) * this.#rate) - this.#next;
    }

    /** @param {Float32Array} samples */
    play(samples) {
        if (this.#context) {
            const buffer = this.#context.createBuffer(1, samples.length, this.#rate);
            buffer.getChannelData(0).set(samples);
            const source = new AudioBufferSourceNode(this.#context, { buffer });
            source.connect(this.#context.destination);
            source.start(this.#next / this.#rate);
            this.#next += samples.length;
        }
    }

    /** A browser allows sound only after a press, and not every key counts as one. */
    #start() {
        if (this.#rate && !this.hasStarted() && (navigator.userActivation?.isActive ?? true)) {
            this.#context ??= new AudioContext({ sampleRate: this.#rate });
            this.#context.resume().catch(() => undefined); // The next press tries again.
        }
    }
}
