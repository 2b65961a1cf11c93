// link.js: turns the page's address into a command line, and keeps it naming the open world. The
// program checks the values.
import { HOME } from './storage.js';

const FOR_WORLD = ['level', 'kind', 'seed', 'size'];
// Anything else is ignored, because sites that pass links on add their own.
const WITH_VALUES = [...FOR_WORLD, 'theme', 'scene', 'frames'];
const SWITCHES = ['bench', 'mute', 'live'];

const parameters = () => new URLSearchParams(location.search);

/** @returns {string | null} The name of the saved world that the link asks for. */
export function linkedWorld() {
    return parameters().get('world');
}

/** @returns {string[]} */
export function linkedArguments() {
    const given = parameters();
    return [
        ...WITH_VALUES.filter((name) => given.has(name)).map((name) => `--${name}=${given.get(name)}`),
        ...SWITCHES.filter((name) => given.has(name)).map((name) => `--${name}`),
        ...(given.has('world') ? [`${HOME}/${given.get('world')}`] : []),
    ];
}

/**
 * See web_page_set_address in ../../web_page.h.
 * @param {string} path
 * @param {string} level
 */
export function setAddress(path, level) {
    const wanted = parameters();
    const before = `${wanted}`;
    [...FOR_WORLD, 'world'].forEach((name) => wanted.delete(name));
    if (path || level) {
        wanted.set(path ? 'world' : 'level', path ? path.slice(path.lastIndexOf('/') + 1) : level);
    }
    if (`${wanted}` !== before) {
        history.replaceState(null, '', `${wanted}` ? `?${wanted}` : location.pathname);
    }
}

/**
 * Puts the program's complaint about its command line in the words of a link.
 * @param {string} complaint
 */
export function asFaultOfLink(complaint) {
    const plain = complaint.replace(/ \(see scree --help\)$/, '').replace(/(^| )--(?=\w)/g, '$1');
    return `This link cannot be opened: ${plain.replace(`${HOME}/`, '')}.`;
}
