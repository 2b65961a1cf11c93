// curtain.js: what the page itself shows over the game: the loading bar, and messages. Every
// message is set as text, because it may quote a link or a file's name.
import { element } from './elements.js';

const DOWNLOAD_SHARE = 0.6; // The rest of the bar is for compiling shaders.

export class Curtain {
    #curtain = element('curtain', HTMLElement);
    #bar = element('bar', HTMLProgressElement);
    #message = element('message', HTMLElement);
    #banner = element('banner', HTMLElement);
    hasBeenLifted = false;
    hasStopped = false;

    constructor() {
        element('unstarted', HTMLElement).remove();
        element('banner-close', HTMLElement).addEventListener('click', () => this.withdrawWarning());
    }

    /** @param {number} share */
    showDownloading(share) {
        this.showProgress('Loading', DOWNLOAD_SHARE * share);
    }

    /**
     * @param {string} text
     * @param {number} share
     */
    showPreparing(text, share) {
        const start = this.hasBeenLifted ? 0 : DOWNLOAD_SHARE;
        this.showProgress(text, start + (1 - start) * share);
    }

    /**
     * @param {string} text
     * @param {number} share
     */
    showProgress(text, share) {
        if (!this.hasStopped) {
            this.#curtain.classList.remove('lifted');
            this.#bar.value = share;
            if (this.#message.textContent !== text) {
                this.#message.textContent = text;
            }
        }
    }

    lift() {
        this.hasBeenLifted = true;
        this.#curtain.classList.toggle('lifted', !this.hasStopped);
    }

    /**
     * Covers the game for good. Only the first reason is shown.
     * @param {string} text
     * @param {{label: string, address: string}} [onward] Where the player can go from here.
     * @param {string} [report] A table to show as it is.
     */
    stop(text, onward, report = '') {
        if (this.hasStopped) {
            return;
        }
        this.showProgress(text, 0);
        this.hasStopped = true;
        this.#bar.hidden = true;
        this.#curtain.classList.add('stopped');
        Object.assign(element('report', HTMLElement), { textContent: report, hidden: !report });
        if (onward) {
            const link = element('onward', HTMLAnchorElement);
            Object.assign(link, { textContent: onward.label, href: onward.address, hidden: false });
        }
    }

    /**
     * Shows a warning over the game until the player closes it.
     * @param {string} text
     */
    warn(text) {
        element('banner-text', HTMLElement).textContent = text;
        this.#banner.hidden = false;
    }

    withdrawWarning() {
        this.#banner.hidden = true;
    }
}
