// pointers.js: reports the mouse, its wheel, and each finger as a pointer of its own.

const MOST_POINTERS = 8; // As in input_event.h. The mouse is pointer 0.
const LEFT_BUTTON = 1;
const PAN_BUTTONS = 2 | 4;
const WHEEL_STEP = [100, 3, 1]; // A wheel's step in pixels, in lines and in pages.
const PINCH_GAIN = 8; // A touchpad's pinch comes as very small steps of the wheel with Ctrl.

/** @typedef {{id: number, buttons: number, x: number, y: number}} Pointer */

export class Pointers {
    #canvas;
    #events;
    /** @type {(Pointer | undefined)[]} */
    #pointers = [];
    isTouched = matchMedia('(pointer: coarse)').matches;

    /**
     * @param {import('./canvas.js').Canvas} canvas
     * @param {import('./events.js').Events} events
     */
    constructor(canvas, events) {
        this.#canvas = canvas;
        this.#events = events;
        const { element } = canvas;
        element.addEventListener('pointerdown', (event) => {
            this.isTouched = event.pointerType !== 'mouse';
            element.setPointerCapture(event.pointerId);
            this.#follow(event, true);
        });
        element.addEventListener('pointermove', (event) => this.#follow(event, false));
        element.addEventListener('pointerup', (event) => this.#follow(event, false));
        element.addEventListener('pointercancel', (event) => this.#release(this.#deviceOf(event)));
        element.addEventListener('wheel', (event) => this.#turnWheel(event), { passive: false });
        element.addEventListener('contextmenu', (event) => event.preventDefault());
        // This stops a phone from following a tap with a mouse's events, or from zooming.
        element.addEventListener('touchend', (event) => event.cancelable && event.preventDefault());
    }

    releaseAll() {
        this.#pointers.forEach((_, device) => this.#release(device));
    }

    /**
     * @param {PointerEvent} event
     * @returns {number} It is -1 for a finger that has no number.
     */
    #deviceOf(event) {
        return event.pointerType === 'mouse'
            ? 0
            : this.#pointers.findIndex((each, device) => device > 0 && each?.id === event.pointerId);
    }

    /** @returns {number} It is -1 if there are too many fingers. */
    #freeDevice() {
        for (let device = 1; device < MOST_POINTERS; device++) {
            if (!this.#pointers[device]) {
                return device;
            }
        }
        return -1;
    }

    /**
     * @param {PointerEvent} event
     * @param {boolean} lands
     */
    #follow(event, lands) {
        const known = this.#deviceOf(event);
        const device = known < 0 && lands ? this.#freeDevice() : known;
        if (device < 0) {
            return;
        }
        const place = this.#canvas.placeOf(event);
        const pointer = (this.#pointers[device] ??= { id: event.pointerId, buttons: 0, x: NaN, y: NaN });
        if (place.x !== pointer.x || place.y !== pointer.y) {
            Object.assign(pointer, place);
            this.#events.send({ kind: 'move', device, touch: device > 0, ...place });
        }
        // A second button comes as a move. So does a drag that began elsewhere, which is ignored.
        if (lands || pointer.buttons) {
            this.#setButtons(device, pointer, device > 0 ? Number(event.type !== 'pointerup') : event.buttons);
        }
    }

    /** @param {number} device */
    #release(device) {
        const pointer = this.#pointers[device];
        if (pointer) {
            this.#setButtons(device, pointer, 0, device > 0);
        }
    }

    /**
     * @param {number} device
     * @param {Pointer} pointer
     * @param {number} buttons
     * @param {boolean} [cancelled] The finger did not lift, but was taken away.
     */
    #setButtons(device, pointer, buttons, cancelled = false) {
        for (const [kind, mask] of /** @type {const} */ ([['button', LEFT_BUTTON], ['pan', PAN_BUTTONS]])) {
            const down = (buttons & mask) !== 0;
            if (down !== ((pointer.buttons & mask) !== 0)) {
                this.#events.send({ kind, device, touch: device > 0, cancelled, down, x: pointer.x, y: pointer.y });
            }
        }
        pointer.buttons = buttons;
        if (device > 0 && !buttons) {
            this.#pointers[device] = undefined;
        }
    }

    /** @param {WheelEvent} event */
    #turnWheel(event) {
        event.preventDefault();
        const steps = -event.deltaY / WHEEL_STEP[event.deltaMode];
        const scroll = event.ctrlKey ? Math.max(-1, Math.min(steps * PINCH_GAIN, 1)) : steps;
        this.#events.send({ kind: 'scroll', scroll, ...this.#canvas.placeOf(event) });
    }
}
