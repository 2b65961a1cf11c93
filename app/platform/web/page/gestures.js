// gestures.js: does the things that a browser allows only in answer to a press.
//
// The game's buttons act when a finger lands, but a browser counts a tap only when it lifts.

export class Gestures {
    #events;
    #fingers = 0;
    /** @type {(() => void) | null} */
    #waiting = null;

    /** @param {import('./events.js').Events} events */
    constructor(events) {
        this.#events = events;
        /** @param {TouchEvent} event */
        const count = (event) => {
            this.#fingers = event.touches.length;
        };
        addEventListener('touchstart', count);
        addEventListener('touchcancel', count);
        addEventListener('touchend', (event) => {
            count(event);
            this.#waiting?.();
            this.#waiting = null;
        });
    }

    /** @param {() => unknown} act If it fails, the player is told why. */
    whenAllowed(act) {
        const attempt = async () => {
            try {
                await act();
            } catch (error) {
                this.#events.send({ kind: 'warning', warning: /** @type {Error} */ (error).message });
            }
        };
        if (this.#fingers > 0) {
            this.#waiting = attempt;
        } else {
            attempt();
        }
    }
}
