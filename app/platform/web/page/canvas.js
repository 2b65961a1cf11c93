// canvas.js: keeps the canvas and its WebGL context the size of the page.
import { element } from './elements.js';

const MOST_PIXELS = 3840 * 2160; // A larger page is drawn at this size and stretched.

export class Canvas {
    element = element('game', HTMLCanvasElement);
    /** The canvas's pixels for one CSS pixel. */
    density = 1;

    /** @param {WebGL2RenderingContext} gl */
    constructor(gl) {
        this.gl = gl;
        this.fit();
    }

    /** @returns {Canvas | null} It is null if the browser has no WebGL 2. */
    static open() {
        const gl = element('game', HTMLCanvasElement).getContext('webgl2', {
            alpha: false,
            depth: false,
            antialias: false,
        });
        return gl && new Canvas(gl);
    }

    /** Resizing clears the canvas, so call this only just before a frame. */
    fit() {
        const { width, height } = this.element.getBoundingClientRect();
        this.density = Math.min(devicePixelRatio, Math.sqrt(MOST_PIXELS / (width * height)));
        const [across, down] = [width, height].map((side) => Math.max(1, Math.round(side * this.density)));
        if (across !== this.element.width || down !== this.element.height) {
            Object.assign(this.element, { width: across, height: down });
        }
    }

    /**
     * @param {MouseEvent} event
     * @returns {{x: number, y: number}} Its place in the canvas's pixels.
     */
    placeOf(event) {
        const { left, top } = this.element.getBoundingClientRect();
        return { x: (event.clientX - left) * this.density, y: (event.clientY - top) * this.density };
    }

    /** @returns {string} */
    renderer() {
        const masked = this.gl.getParameter(this.gl.RENDERER) ?? '';
        const names = masked === 'WebKit WebGL' && this.gl.getExtension('WEBGL_debug_renderer_info');
        return names ? this.gl.getParameter(names.UNMASKED_RENDERER_WEBGL) : masked;
    }

    /** @throws If the browser refuses, as an iPhone's always does. */
    async toggleFullScreen() {
        if (!document.fullscreenEnabled) {
            throw new Error('This browser has no full screen here. On a phone, add the page to the home screen.');
        }
        await (document.fullscreenElement
            ? document.exitFullscreen()
            : document.documentElement.requestFullscreen({ navigationUI: 'hide' }));
    }
}
