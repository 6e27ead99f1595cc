import compile from 'icu-minify/compile';
import { type Plugin, Visitor } from 'vite';

const COMPILER = 'icu-minify/compile';

/** Compiles the message catalogue while the page is built, so that phones do not download the ICU parser. */
export const compileMessages = (): Plugin => ({
  name: 'compile-messages',
  enforce: 'pre',
  resolveId: { filter: { id: new RegExp(`^${COMPILER}$`) }, handler: () => `\0${COMPILER}` },
  load: { filter: { id: new RegExp(`^\0${COMPILER}$`) }, handler: () => 'export default (compiled) => compiled;' },
  transform: {
    filter: { id: /\/shared\/src\/text\/en\// },
    handler(source) {
      let [code, done] = ['', 0];
      new Visitor({
        Property: ({ value }) => {
          if (value.type !== 'Literal') this.error('A message must be one plain string.', value.start);
          code += source.slice(done, value.start) + JSON.stringify(compile(String(value.value)));
          done = value.end;
        },
      }).visit(this.parse(source, { lang: 'ts' }));
      return { code: code + source.slice(done), map: null };
    },
  },
});
