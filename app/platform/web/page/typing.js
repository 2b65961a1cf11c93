// typing.js: lays an invisible input over the game's text field. That brings up a phone's keyboard,
// and catches what is pasted or composed.
import { element } from './elements.js';

export class Typing {
    #input = element('typing', HTMLInputElement);
    #canvas;
    #events;
    #pointers;
    #place = '';
    /** What the input held when the game was last told. */
    #sent = '';
    /** @type {{x: number, y: number} | null} The last tap, until the game has had a frame to take it. */
    #tap = null;

    /**
     * @param {import('./canvas.js').Canvas} canvas
     * @param {import('./events.js').Events} events
     * @param {import('./pointers.js').Pointers} pointers
     */
    constructor(canvas, events, pointers) {
        this.#canvas = canvas;
        this.#events = events;
        this.#pointers = pointers;
        this.#input.addEventListener('input', () => this.#sendChange());
        // The game's cursor may have moved, so what was typed before can no longer be corrected.
        addEventListener('keydown', (event) => event.defaultPrevented && this.#forget());
        canvas.element.addEventListener('pointerup', (event) => {
            this.#forget();
            this.#tap = { x: event.clientX, y: event.clientY };
        });
        // An iPhone shows its keyboard only from within this event.
        canvas.element.addEventListener('touchend', () => this.#focusIfWanted());
    }

    /**
     * Is called in every frame, with the canvas's pixels.
     * @param {number} x0
     * @param {number} y0
     * @param {number} x1
     * @param {number} y1
     */
    setPlace(x0, y0, x1, y1) {
        const place = x1 > x0 ? `${[x0, y0, x1, y1]}` : '';
        if (place !== this.#place) {
            this.#place = place;
            const [left, top, width, height] =
                [x0, y0, x1 - x0, y1 - y0].map((pixels) => `${pixels / this.#canvas.density}px`);
            Object.assign(this.#input.style, { left, top, width, height });
        }
        if (place) {
            this.#focusIfWanted();
        } else {
            this.#input.blur();
        }
        this.#tap = null;
    }

    /** @param {string} text */
    copy(text) {
        const warn = () => this.#events.send({ kind: 'warning', warning: 'The browser does not allow copying here.' });
        if (navigator.clipboard) {
            navigator.clipboard.writeText(text).catch(warn);
        } else {
            warn();
        }
    }

    /** A phone's keyboard covers half of its screen, so it waits for a tap on the field itself. */
    #focusIfWanted() {
        if (!this.#place) {
            return;
        }
        if (this.#pointers.isTouched) {
            const { left, top, right, bottom } = this.#input.getBoundingClientRect();
            const tap = this.#tap;
            if (tap && tap.x >= left && tap.x <= right && tap.y >= top && tap.y <= bottom) {
                this.#input.blur(); // The player may have put the keyboard away.
                this.#input.focus();
                this.#tap = null;
            }
        } else if (document.activeElement !== this.#input && document.hasFocus()) {
            this.#input.focus();
        }
    }

    #forget() {
        this.#input.value = this.#sent = '';
    }

    /** An input method may rewrite its last word, which the game hears as Backspace and typing. */
    #sendChange() {
        const [before, now] = [[...this.#sent], [...this.#input.value]];
        let same = 0;
        while (same < before.length && before[same] === now[same]) {
            same++;
        }
        for (let i = same; i < before.length; i++) {
            this.#events.send({ kind: 'key', code: 'Backspace', down: true });
            this.#events.send({ kind: 'key', code: 'Backspace' });
        }
        this.#events.sendText(now.slice(same).join(''));
        this.#sent = this.#input.value;
    }
}
