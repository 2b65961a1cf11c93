// keyboard.js: reports keys by their places, with what the player's layout prints on them.

// With Ctrl, these stay the browser's: reloading, its tabs, its address bar, zooming and pasting.
const BROWSER_SHORTCUTS = /^([lqrtvw0-9+=-]|Tab|PageUp|PageDown|F\d+)$/i;
// So the game's own shortcuts with these letters take Alt instead, and app/ui/bindings.c says so.
const MOVED_TO_ALT = /^[lnqrtw]$/;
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
        const code = codeOf(event);
        const isAlternate = typesOtherCharacter(event);
        const hasAlt = event.altKey && !isAlternate;
        const hasControl = (event.ctrlKey || event.metaKey) && !isAlternate;
        const letter = /^[a-z]$/i.test(key) ? key : code.replace('Key', '');
        if (isComposing(event) || (hasAlt && !MOVED_TO_ALT.test(letter.toLowerCase())) ||
            (hasControl && (BROWSER_SHORTCUTS.test(key) || (shift && DEVELOPER_SHORTCUTS.test(key))))) {
            return;
        }
        const control = hasControl || hasAlt;
        if (key !== 'Dead' || control) {
            event.preventDefault();
        }
        if (prints(key) && !isAlternate && !hasAlt && (!shift || /[a-z]/i.test(key))) {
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
 * AltGr does, and so does a Mac's option key while there is a field to type in.
 * @param {KeyboardEvent} event
 */
function typesOtherCharacter(event) {
    return /Mac/.test(navigator.userAgent)
        ? event.altKey && event.target instanceof HTMLInputElement
        : event.getModifierState('AltGraph');
}

/**
 * Such a key belongs to an input method, whose text typing.js reports.
 * @param {KeyboardEvent} event
 */
function isComposing(event) {
    return event.isComposing || event.key === 'Process' || event.key === 'Unidentified';
}
