// One HTML file cannot load its code in pieces. So each entry in `src/web/one-file/entries/` is
// bundled as a single script, which `src/formats/one-file.ts` packs when someone asks for it.

import { readFileSync } from 'node:fs';
import { build, type InlineConfig, type Plugin, type Rolldown } from 'vite';
import { CONTENTS, type Bundle, type Contents, type Holds } from '../src/formats/one-file.ts';

type Files = ReadonlyMap<string, string | Uint8Array>;

const LICENCES = 'licences.md';

/** Model solutions that the judge would bring along: higher-lower's, and those of the examples. */
const MODELS = /\/model\.py\?raw$|\/languages\/\w+\/(program-)?example\.ts$/;

const withoutModels: Plugin = {
  name: 'without-models',
  enforce: 'pre',
  load: { filter: { id: MODELS }, handler: () => 'export default ""' },
};

/** `shared` is the part of the site's settings that holds for these bundles too. */
async function filesOf(holds: Holds, shared: InlineConfig): Promise<Files> {
  const isHandedOut = holds !== 'app';
  // The site keeps its assets offline, so that it can hand out files there too.
  const entryFileNames = `${isHandedOut ? 'assets' : 'one-file'}/[name]-[hash].js`;
  const output = { codeSplitting: false, entryFileNames };
  const built = (await build({
    ...shared,
    configFile: false,
    publicDir: false,
    // No such address exists: `src/web/one-file/` answers for it.
    base: 'packed://raadlab/',
    plugins: isHandedOut ? [withoutModels] : [],
    worker: { format: 'es', rolldownOptions: { output } },
    build: {
      write: false,
      modulePreload: false,
      cssCodeSplit: false,
      reportCompressedSize: false,
      assetsInlineLimit: (path) => !path.endsWith('.wasm'),
      license: !isHandedOut && { fileName: LICENCES },
      rolldownOptions: {
        input: `src/web/one-file/entries/${holds}.tsx`,
        shimMissingExports: isHandedOut,
        output,
      },
    },
  })) as Rolldown.RolldownOutput;
  return new Map(
    built.output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : file.source]),
  );
}

export function oneFileBundles(shared: InlineConfig, python: readonly string[]): Plugin {
  return {
    name: 'one-file-bundles',
    async generateBundle(_, site) {
      const all = new Map<string, string | Uint8Array>();
      async function bundle(holds: Holds, others: readonly string[] = []): Promise<Bundle> {
        const built = await filesOf(holds, shared);
        for (const [name, source] of built) all.set(name, source);
        const files = [...built.keys()].filter((name) => name !== LICENCES);
        const script = files.find((name) => name.includes(`/${holds}-`));
        const style = files.find((name) => name.endsWith('.css'));
        if (!script || !style) throw new Error(`${holds} lacks a script or a style`);
        return { script, style, files: [...files, ...others] };
      }

      const [app, assignment, homework, training] = await Promise.all([
        bundle('app', python),
        bundle('assignment', python),
        bundle('homework'),
        bundle('training'),
      ]);
      const contents: Contents = {
        bundles: { app, assignment, homework, training },
        icon: `data:image/svg+xml;base64,${readFileSync('src/web/public/icon.svg', 'base64')}`,
        licences: Buffer.from(all.get(LICENCES) ?? '').toString(),
      };
      for (const [fileName, source] of all.set(CONTENTS, JSON.stringify(contents))) {
        if (fileName !== LICENCES && !(fileName in site))
          this.emitFile({ type: 'asset', fileName, source });
      }
    },
  };
}
