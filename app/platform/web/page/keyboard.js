// keyboard.js: reports keys by their places, with what the player's layout prints on them.

// With Ctrl, these stay the browser's: reloading, its tabs, its address bar, zooming and pasting.
const BROWSER_SHORTCUTS = /^([lqrtvw0-9+=-]|Tab|PageUp|PageDown|F\d+)$/i;
const DEVELOPER_SHORTCUTS = /^[cij]$/i;

/** @param {string} key */
const prints = (key) => [...key].length === 1;

export class Keyboard {
    #events;
    /** @type {Map<string, string>} */
    #labels = new Map();
    /** @type {Set<string>} */
    #held = new Set();

    /**
     * @param {import('./events.js').Events} events
     * @param {() => boolean} isPlaying While it is false, the keys work the page instead.
     */
    constructor(events, isPlaying) {
        this.#events = events;
        addEventListener('keydown', (event) => isPlaying() && this.#press(event));
        // A Mac reports no other key's release while its command key is down.
        addEventListener('keyup', (event) => (event.key === 'Meta' ? this.releaseAll() : this.#release(codeOf(event))));
        addEventListener('focus', () => this.#readLayout());
        this.#readLayout();
    }

    releaseAll() {
        this.#held.forEach((code) => this.#release(code));
    }

    /** Only some browsers tell the layout. In the others it is learnt as the keys are pressed. */
    async #readLayout() {
        const layout = await navigator.keyboard?.getLayoutMap().catch(() => undefined);
        layout?.forEach((label, code) => this.#learn(code, label));
    }

    /**
     * @param {string} code
     * @param {string} label
     */
    #learn(code, label) {
        if (this.#labels.get(code) !== label) {
            this.#labels.set(code, label);
            this.#events.send({ kind: 'label', code, label });
        }
    }

    /** @param {KeyboardEvent} event */
    #press(event) {
        const { key, shiftKey: shift } = event;
        // AltGr, and a Mac's option key, type other characters.
        const isAlternate = event.getModifierState('AltGraph') || (event.altKey && /Mac/.test(navigator.userAgent));
        const control = (event.ctrlKey || event.metaKey) && !isAlternate;
        if (isComposing(event) || (event.altKey && !isAlternate) ||
            (control && (BROWSER_SHORTCUTS.test(key) || (shift && DEVELOPER_SHORTCUTS.test(key))))) {
            return;
        }
        if (key !== 'Dead') {
            event.preventDefault();
        }
        const code = codeOf(event);
        if (prints(key) && !isAlternate && (!shift || /[a-z]/i.test(key))) {
            this.#learn(code, key.toLowerCase());
        }
        const typed = prints(key) && !control ? key : '';
        const kind = this.#held.has(code) ? 'repeat' : 'key';
        this.#held.add(code);
        this.#events.send({ kind, down: kind === 'key', code, label: this.#labels.get(code), typed, control, shift });
        this.#events.sendText(typed);
    }

    /** @param {string} code */
    #release(code) {
        if (this.#held.delete(code)) {
            this.#events.send({ kind: 'key', code, label: this.#labels.get(code) });
        }
    }
}

/**
 * A phone's keys have no places, but its Enter and Backspace have names.
 * @param {KeyboardEvent} event
 */
function codeOf(event) {
    return event.code && event.code !== 'Unidentified' ? event.code : event.key;
}

/**
 * Such a key belongs to an input method, whose text typing.js reports.
 * @param {KeyboardEvent} event
 */
function isComposing(event) {
    return event.isComposing || event.key === 'Process' || event.key === 'Unidentified';
}
