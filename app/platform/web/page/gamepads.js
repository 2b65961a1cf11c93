// gamepads.js: reports what has changed on each gamepad that the browser has a mapping for.

const MOST_PADS = 16; // As in input_event.h.
const LEFT_TRIGGER = 6;
const RIGHT_TRIGGER = 7;

/** @typedef {{pressed: boolean[], axes: string}} PadState */

export class Gamepads {
    #events;
    /** @type {PadState[]} */
    #states = [];

    /** @param {import('./events.js').Events} events */
    constructor(events) {
        this.#events = events;
        addEventListener('gamepadconnected', ({ gamepad }) => {
            if (gamepad.mapping !== 'standard') {
                events.send({ kind: 'warning', warning: 'The browser has no mapping for this gamepad.' });
            }
        });
    }

    /** Without the focus, every pad is at rest. */
    poll() {
        const pads = document.hasFocus() ? listPads() : [];
        for (let device = 0; device < MOST_PADS; device++) {
            const pad = pads[device]?.mapping === 'standard' ? pads[device] : null;
            if (pad || this.#states[device]) {
                this.#update(device, pad);
            }
        }
    }

    /**
     * @param {number} device
     * @param {Gamepad | null} pad
     */
    #update(device, pad) {
        const state = (this.#states[device] ??= { pressed: [], axes: '' });
        const [leftX = 0, leftY = 0, rightX = 0, rightY = 0] = pad?.axes ?? [];
        const axes = {
            leftX,
            leftY: -leftY,
            rightX,
            rightY: -rightY,
            leftTrigger: pad?.buttons[LEFT_TRIGGER]?.value ?? 0,
            rightTrigger: pad?.buttons[RIGHT_TRIGGER]?.value ?? 0,
        };
        if (JSON.stringify(axes) !== state.axes) {
            state.axes = JSON.stringify(axes);
            this.#events.send({ kind: 'pad axes', device, ...axes });
        }
        for (let button = 0; button < (pad?.buttons ?? state.pressed).length; button++) {
            const down = pad?.buttons[button].pressed ?? false;
            if (down !== (state.pressed[button] ?? false)) {
                state.pressed[button] = down;
                this.#events.send({ kind: 'pad button', device, button, down });
            }
        }
    }
}

/** A page that another site has framed, or that came over plain HTTP, may be refused the list. */
function listPads() {
    try {
        return navigator.getGamepads();
    } catch {
        return [];
    }
}
