import { useServer } from '../testing/server';

const site = useServer();

test('the Colyseus state has the form that programs were promised', async () => {
  const [ann] = await site.room('Ann');
  const state = ann.socket.state.toJSON();
  expect(state).toEqual({
    status: 'lobby',
    host: ann.you.id,
    awayHost: '',
    settings: JSON.stringify(ann.room.settings),
    track: JSON.stringify(ann.room.track),
    hasPassword: false,
    clock: 0,
    hold: '',
    people: { [ann.you.id]: { id: ann.you.id, name: 'Ann', online: true, mayPlay: true } },
    watching: 0,
    seats: {
      [ann.seat.id]: {
        id: ann.seat.id,
        owner: ann.you.id,
        bot: '',
        name: 'Ann',
        colour: 'red',
        number: 1,
        model: 'm3',
        grade: 'professional',
        build: 'null',
        parked: 'null',
        handicap: 0,
        help: 'stopping',
        ready: false,
        wins: 0,
        autopilot: '',
        graceUntil: 0,
      },
    },
    race: 0,
    field: '[]',
    vacated: '[]',
    botDriven: '{}',
    nextSeedHash: expect.any(String),
    series: '',
  });
  expect(ann.room).toMatchObject({ settings: { game: 'vector' }, seats: [{ build: null }], series: undefined });
});
