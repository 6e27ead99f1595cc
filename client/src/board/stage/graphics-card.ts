const EMULATORS = /swiftshader|llvmpipe|softpipe|software|basic render/i;

let found: boolean | undefined;

function probe(): boolean {
  const gl = document.createElement('canvas').getContext('webgl', { failIfMajorPerformanceCaveat: true });
  if (!gl) return false;
  // Chromium does not always report the caveat, so the driver's name is read too.
  const name: string = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  gl.getExtension('WEBGL_lose_context')?.loseContext();
  return !EMULATORS.test(name);
}

/** Whether WebGL runs on real hardware. Where it is emulated, Pixi's canvas renderer is many times faster. */
export function hasGraphicsCard(): boolean {
  found ??= probe();
  return found;
}
