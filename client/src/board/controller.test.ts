import { playOut } from '@hairpin/shared/bots/play-out';
import { CAR_MODELS, stockMachine } from '@hairpin/shared/games/delta/tables/cars';
import { RaceLog } from '@hairpin/shared/games/log';
import { prompts } from '@hairpin/shared/games/play';
import { setupFor, TestRace } from '@hairpin/shared/games/testing/test-race';
import { builtInTrack } from '@hairpin/shared/track/catalogue/built-in';
import { strip } from '@hairpin/shared/track/testing/tracks';
import { BoardController } from './controller';

const THEME = { dark: false, font: 'serif' };

/** A car at rest on the top edge of a strip, so that the three points above it are off the road. */
function onTheEdge(mine = true) {
  const setup = setupFor('vector', 1);
  const track = strip();
  const run = TestRace.start(setup, track);
  for (const choice of ['0,1', '0,-1', '0,1', '1,0']) run.choose(0, choice);
  const log = new RaceLog(
    setup,
    track,
    run.steps.map((step) => step.events),
  );
  const decisionAt = (step) => ({ race: log.races[step], prompt: prompts(log.races[step])[0], mine });
  const props = {
    log,
    upTo: 4,
    decision: decisionAt(4),
    onPick: jest.fn(),
    onPoint: jest.fn(),
    onCameraFree: jest.fn(),
  };
  const controller = new BoardController(props);
  controller.resize(360, 740);
  controller.advance(0, Infinity);
  const pixelOf = (x, y) => {
    const { at, scale } = controller.camera.view;
    return [180 + (x * 50 - at[0]) * scale, 370 + (y * 50 - at[1]) * scale];
  };
  const tap = (x, y) => {
    controller.press(pixelOf(x, y));
    controller.tap('touch');
  };
  return { controller, props, pixelOf, tap, next: { ...props, upTo: 5, decision: decisionAt(5) } };
}

test('a tap picks the nearest point, but never one beside a cross, or from far away', () => {
  const { props, tap } = onTheEdge();
  tap(1.3, 0.8);
  tap(1, -0.6);
  tap(4, 1);
  expect(props.onPick.mock.calls).toEqual([['1,1', 'touch']]);
});

test('somebody else’s choices can be pointed at but not picked', () => {
  const { controller, props, pixelOf, tap } = onTheEdge(false);
  controller.hover(pixelOf(1, 1));
  tap(1, 1);
  expect(props.onPoint).toHaveBeenCalledWith('1,1');
  expect(props.onPick).not.toHaveBeenCalled();
});

test('a press is forgotten if the race moves on before the finger lifts', () => {
  const { controller, props, pixelOf, next } = onTheEdge();
  controller.press(pixelOf(1, 1));
  controller.update(next, false);
  controller.tap('touch');
  expect(props.onPick).not.toHaveBeenCalled();
});

test('choices wait until the cars have stopped', () => {
  const { controller, next } = onTheEdge();
  controller.update(next, true);
  expect(controller.layers(THEME).over).toEqual([]);
  controller.advance(1000, 0);
  expect(controller.layers(THEME).over).not.toEqual([]);
});

test('the same picture, handed over in new objects, needs no frame', () => {
  const { controller, props } = onTheEdge();
  const again = () => ({
    ...props,
    decision: { ...props.decision },
    insets: { top: 9 },
    lines: [{ points: [[1, 1]] }],
  });
  expect(controller.update(again(), true)).toBe(true);
  expect(controller.update(again(), true)).toBe(false);
  expect(controller.update({ ...again(), preview: '1,1' }, true)).toBe(true);
});

test('after a pan the camera stays put, until it is told to follow again', () => {
  const { controller, props } = onTheEdge();
  const following = controller.camera.view;
  controller.panZoom([-90, 0], [180, 370], 1);
  controller.advance(16, Infinity);
  expect(controller.camera.view).not.toEqual(following);
  expect(props.onCameraFree).toHaveBeenCalledTimes(1);
  controller.update({ ...props, camera: 'free' }, true);
  controller.update({ ...props, camera: 'action' }, true);
  controller.advance(16, Infinity);
  expect(controller.camera.view).toEqual(following);
});

test.each([
  ['vector', ['second-chance', 'ghost-cars']],
  ['delta', ['damage', 'expansion', 'standing-start']],
])('a wild %s race plays through with every event reported and every sprite somewhere', (game, options) => {
  const setup = setupFor(game, 4, { options, entrant: (i) => (game === 'delta' ? stockMachine(CAR_MODELS[i]) : {}) });
  const track = builtInTrack('teacup');
  const { steps } = playOut(setup, track, Array(4).fill('reckless'), 'board');
  const log = new RaceLog(
    setup,
    track,
    steps.map((step) => step.events),
  );
  const heard = [];
  const props = { log, upTo: 0, onEvent: (event) => heard.push(event) };
  const controller = new BoardController(props);
  controller.resize(1280, 800);
  const lost = [];
  for (let upTo = 1; upTo <= steps.length; upTo++) {
    controller.update({ ...props, upTo }, true);
    while (controller.busy) {
      controller.advance(90, Infinity);
      const { sprites } = controller.layers(THEME);
      lost.push(...sprites.filter(({ at, angle = 0, alpha = 1 }) => !Number.isFinite(at[0] + at[1] + angle + alpha)));
    }
  }
  expect(lost).toEqual([]);
  expect(heard).toEqual(log.steps.flat());
});
