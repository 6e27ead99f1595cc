import { GAME_OPTIONS, type RuleOption } from '@hairpin/shared/engine/setup';
import { PRESETS } from '@hairpin/shared/games/delta/tables/presets';
import { optionsIn } from '@hairpin/shared/series/series';
import { houseRuleText as t } from '@hairpin/shared/text/en/games/house-rules';
import { list } from '@hairpin/shared/text/messages';
import type { VNode } from 'preact';
import type { Session } from '../../net/session';
import { changeSettings } from '../../room-view/settings/change-settings';
import { Fold, Switch } from '../../ui/Field';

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
      label={t(`option.${option}`)}
      hint={t(`option.${option}.hint`)}
      checked={on.includes(option)}
      disabled={disabled || forced.includes(option)}
      onChange={(wanted) => set(wanted ? [...on, option] : on.filter((other) => other !== option))}
    />
  ));
  const names = on.map((option) => t(`option.${option}`));
  const summary = preset ? t(`preset.${preset.id}`) : list(names, 'unit') || t('standard');
  return (
    <Fold icon="book" title={t('title')} summary={summary}>
      {presets.length === 0 ? (
        switches
      ) : (
        <>
          <fieldset class="presets" disabled={disabled}>
            <legend class="visually-hidden">{t('presets')}</legend>
            {presets.map((one) => (
              <label key={one.id} class="pick">
                <input
                  class="cover"
                  type="radio"
                  name="preset"
                  checked={one === preset}
                  onChange={() => set(one.options)}
                />
                <span class="pick-name">{t(`preset.${one.id}`)}</span>
                <span class="muted">{t(`preset.${one.id}.hint`)}</span>
              </label>
            ))}
          </fieldset>
          <Fold icon="settings" title={t('customise')}>
            {switches}
          </Fold>
        </>
      )}
    </Fold>
  );
}
