// scripts/check-web runs ESLint from the repository's root, so these paths start there.
import js from '@eslint/js';
import globals from 'globals';

const emscripten = ['Asyncify', 'ENV', 'FS', 'HEAPF32', 'HEAPU8', 'LibraryManager', 'Module', 'UTF8ToString',
    'allocateUTF8', 'mergeInto'];

export default [
    js.configs.recommended,
    {
        languageOptions: { globals: globals.browser },
        rules: {
            'curly': 'error',
            'eqeqeq': 'error',
            'max-len': ['error', 120],
            'max-lines-per-function': ['error', 70],
            'no-shadow': 'error',
            'no-var': 'error',
            'prefer-const': 'error',
            // Users' text must stay text.
            'no-restricted-properties': ['error', { property: 'innerHTML' }, { property: 'outerHTML' },
                { property: 'insertAdjacentHTML' }],
        },
    },
    {
        files: ['app/platform/web/*.js'],
        languageOptions: {
            sourceType: 'script',
            globals: { ...globals.node, ...Object.fromEntries(emscripten.map((name) => [name, 'readonly'])) },
        },
    },
    { files: ['tests/**'], languageOptions: { globals: globals.node } },
];
