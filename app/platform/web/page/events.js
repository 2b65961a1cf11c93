// events.js: holds events until the program polls for them. ../events.c reads them.

/**
 * The fields are those of input_event.h.
 * @typedef {object} GameEvent
 * @property {'key' | 'repeat' | 'label' | 'character' | 'move' | 'button' | 'pan' | 'scroll' | 'drop' |
 *     'pad button' | 'pad axes' | 'warning' | 'hidden' | 'graphics lost'} kind
 * @property {number} [device]
 * @property {boolean} [down]
 * @property {boolean} [touch]
 * @property {boolean} [cancelled]
 * @property {string} [code] A KeyboardEvent's code.
 * @property {string} [label]
 * @property {string} [typed]
 * @property {boolean} [control]
 * @property {boolean} [shift]
 * @property {number} [character]
 * @property {number} [x]
 * @property {number} [y]
 * @property {number} [scroll]
 * @property {string} [path]
 * @property {string} [warning]
 * @property {number} [button] A button's number in the standard gamepad.
 */

/**
 * Half of a surrogate pair has no form in UTF-8, so the program could not read the events with it.
 * @param {string} _
 * @param {unknown} value
 */
const mendText = (_, value) => (typeof value === 'string' ? value.replace(/\p{Surrogate}/gu, '\uFFFD') : value);

export class Events {
    /** @type {GameEvent[]} */
    #waiting = [];

    /** @param {GameEvent} event */
    send(event) {
        this.#waiting.push(event);
    }

    /** @param {string} text */
    sendText(text) {
        for (const character of text) {
            this.send({ kind: 'character', character: character.codePointAt(0) });
        }
    }

    /** @returns {string} The waiting events, as JSON. */
    take() {
        return JSON.stringify(this.#waiting.splice(0), mendText);
    }
}
