import { GAME_OPTIONS, type RuleOption } from '@hairpin/shared/engine/setup';
import { PRESETS } from '@hairpin/shared/games/delta/tables/presets';
import { optionsIn } from '@hairpin/shared/series/series';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { changeSettings } from '../../room-view/state/settings';
import { Fold, Switch } from '../../ui/Field';

const WORDS: Readonly<Record<RuleOption, readonly [name: string, line: string]>> = {
  'second-chance': ['Second chance', 'A crashed car misses two rounds, then starts again from rest.'],
  'ghost-cars': ['Ghost cars', 'Cars never block each other, so everyone moves at once.'],
  'standing-start': ['Standing start', 'Everyone begins at a standstill, and names a gear for turn 1.'],
  damage: ['Damage', 'Knocks hurt wheels, engine and crew. Cars can flip, and be wrecked.'],
  d10: ['Ten-sided dice', 'Roll low on a d10, for finer odds.'],
  'linked-handling': ['Linked handling', 'The better a car handles, the faster it corners without a roll.'],
  expansion: ['Extra templates', 'Adds the U-turn and the Tight turn.'],
};

/** Vector's house rules, or Delta's presets with each option beneath. */
export function HouseRules({ session }: { readonly session: Session }): VNode {
  const { settings, series } = session.room.value!;
  const { game, options } = settings;
  const forced = optionsIn(series, []);
  const offered: readonly RuleOption[] = GAME_OPTIONS[game];
  const on = offered.filter((option) => options.includes(option) || forced.includes(option));
  // The other game's options are kept for when it is chosen again.
  const set = (wanted: readonly RuleOption[]): unknown =>
    changeSettings(session, { options: [...options.filter((option) => !offered.includes(option)), ...wanted] });
  const presets =
    game === 'delta' ? PRESETS.filter((one) => forced.every((option) => one.options.includes(option))) : [];
  const preset = presets.find((one) => one.options.length === on.length && one.options.every((o) => on.includes(o)));
  const disabled = !session.isHost.value;

  const switches = offered.map((option) => (
    <Switch
      key={option}
      label={WORDS[option][0]}
      hint={WORDS[option][1]}
      checked={on.includes(option)}
      disabled={disabled || forced.includes(option)}
      onChange={(wanted) => set(wanted ? [...on, option] : on.filter((other) => other !== option))}
    />
  ));
  const summary = preset?.name ?? (on.map((option) => WORDS[option][0]).join(', ') || 'Standard');
  return (
    <Fold icon="book" title="Rules" summary={summary}>
      {presets.length === 0 ? (
        switches
      ) : (
        <>
          <fieldset class="presets" disabled={disabled}>
            <legend class="visually-hidden">Set of rules</legend>
            {presets.map((one) => (
              <label key={one.id} class="pick">
                <input
                  class="cover"
                  type="radio"
                  name="preset"
                  checked={one === preset}
                  onChange={() => set(one.options)}
                />
                <span class="pick-name">{one.name}</span>
                <span class="muted">{one.description}</span>
              </label>
            ))}
          </fieldset>
          <Fold icon="settings" title="Customise">
            {switches}
          </Fold>
        </>
      )}
    </Fold>
  );
}
