import swc from '@swc/jest';

/**
 * SWC makes each export a getter, which slows the rules' inner loops. Plain values do as well for `shared`, which never
 * reassigns an export.
 */
const PLAIN_EXPORTS = '\nmodule.exports = { __esModule: true, ...exports };';

const suffixFor = (path) => (/[\\/]shared[\\/]src[\\/]/.test(path) ? PLAIN_EXPORTS : '');

export default {
  createTransformer(options) {
    const { process, getCacheKey } = swc.createTransformer(options);
    return {
      getCacheKey: (source, path, ...rest) => getCacheKey(source + suffixFor(path), path, ...rest),
      process(source, path, ...rest) {
        const { code, map } = process(source, path, ...rest);
        return { code: code + suffixFor(path), map };
      },
    };
  },
};
