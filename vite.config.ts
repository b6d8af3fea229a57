import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { version } from 'pyodide';
import { defineConfig, type Plugin, type UserConfig } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { oneFileBundles } from './scripts/one-file.ts';
import { compiledStdlib } from './scripts/python-stdlib.ts';

const PYODIDE = {
  folder: `pyodide-${version}/`,
  files: [
    'pyodide.mjs',
    'pyodide.asm.mjs',
    'pyodide.asm.wasm',
    'pyodide-lock.json',
    'python_stdlib.zip',
  ],
  cache: 'raadlab-pyodide',
};

/** Pyodide loads its own files by name, so they are copied rather than bundled. */
const copyPyodide: Plugin = {
  name: 'copy-pyodide',
  async generateBundle() {
    const installed = dirname(createRequire(import.meta.url).resolve('pyodide'));
    for (const file of PYODIDE.files) {
      const path = file === 'python_stdlib.zip' ? await compiledStdlib() : join(installed, file);
      this.emitFile({ type: 'asset', fileName: PYODIDE.folder + file, source: readFileSync(path) });
    }
  },
};

const SHARED: UserConfig = {
  root: 'src/web',
  logLevel: 'error',
  define: { PYODIDE: JSON.stringify(PYODIDE) },
};

export default defineConfig({
  ...SHARED,
  // Relative addresses, so that the site works from any folder.
  base: './',
  worker: { format: 'es' },
  build: { outDir: '../../dist/web', emptyOutDir: true, license: { fileName: 'licences.md' } },
  plugins: [
    copyPyodide,
    oneFileBundles(
      SHARED,
      PYODIDE.files.map((file) => PYODIDE.folder + file),
    ),
    VitePWA({
      injectRegister: 'script-defer',
      manifest: {
        name: 'Raadlab',
        short_name: 'Raadlab',
        theme_color: '#14655f',
        background_color: '#f7f5f0',
        icons: [{ src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' }],
      },
      workbox: {
        // All but Python is stored at the first visit; Python at its first use.
        globPatterns: ['*.{html,svg,json}', 'assets/*'],
        maximumFileSizeToCacheInBytes: 5 * 2 ** 20,
        runtimeCaching: [
          {
            urlPattern: /\/pyodide-[\d.]+\//,
            handler: 'CacheFirst',
            options: { cacheName: PYODIDE.cache },
          },
        ],
        // Classroom, Teams and the like add parameters such as ?authuser=0. The site reads none.
        ignoreURLParametersMatching: [/.*/],
        navigateFallback: null,
        clientsClaim: true,
      },
    }),
  ],
});
