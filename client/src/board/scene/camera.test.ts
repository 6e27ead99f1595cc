import * as fc from 'fast-check';
import { boundingBox, contains, grown } from './box';
import { Camera } from './camera';

function phone(insets = {}) {
  return Object.assign(new Camera(), {
    width: 360,
    height: 740,
    insets,
    bounds: { left: 0, top: 0, right: 4000, bottom: 3000 },
  });
}

const targetOn = (car, ahead = car) => ({
  required: boundingBox([car], 100),
  preferred: boundingBox([ahead], 150),
  minScale: 0.4,
  maxScale: 0.64,
});

const point = fc.tuple(fc.integer({ min: 0, max: 4000 }), fc.integer({ min: 0, max: 3000 }));

test('the car is always clear of the panels and big enough to pick, wherever the road goes', async () => {
  const camera = phone({ top: 60, bottom: 240 });
  await fc.assert(
    fc.property(point, point, (car, ahead) => {
      const target = targetOn(car, ahead);
      camera.follow(target, false);
      const uncovered = camera.visibleBox(camera.goal, { left: 0, top: 60, right: 360, bottom: 500 });
      expect(contains(grown(uncovered, 0.01), target.required)).toBe(true);
      expect(camera.goal.scale).toBeGreaterThanOrEqual(0.4);
    }),
    { seed: 1 },
  );
});

test('it comes to rest, and stays there while the action is in view', () => {
  const camera = phone();
  camera.follow(targetOn([2000, 1500]), true);
  for (let frame = 0; frame < 90; frame++) camera.glide(16);
  expect(camera.moving).toBe(false);
  camera.follow(targetOn([2050, 1550]), false);
  expect(camera.moving).toBe(false);
});

test('a track that fits at a useful size is shown whole', () => {
  const camera = Object.assign(phone(), { width: 1700, height: 1300 });
  camera.follow(targetOn([100, 100]), true);
  expect(contains(grown(camera.visibleBox(camera.goal), 0.01), camera.bounds)).toBe(true);
});

test('a zoom keeps the same spot under the pointer', () => {
  const camera = phone();
  camera.follow(targetOn([2000, 1500]), true);
  camera.glide(Infinity);
  const [x, y] = camera.toBoard([50, 600]);
  camera.panZoom([0, 0], [50, 600], 1.7);
  expect(camera.toBoard([50, 600])).toEqual([expect.closeTo(x), expect.closeTo(y)]);
});

test('the track cannot be dragged out of sight', () => {
  const camera = phone();
  camera.panZoom([1e6, 1e6], [180, 370], 1);
  const view = camera.visibleBox(camera.view);
  expect(Math.min(view.right, view.bottom)).toBeGreaterThan(0);
});
