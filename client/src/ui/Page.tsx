import { uiText as t } from '@hairpin/shared/text/en/ui';
import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { isDark, switchTheme } from '../browser/theme';
import { Button } from './Button';
import icon from './icon.svg';

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? t('tab', { title }) : t('name');
  }, [title]);
}

export const ThemeButton = (): VNode => (
  <Button
    kind="quiet"
    icon={isDark.value ? 'sun' : 'moon'}
    label={isDark.value ? t('light') : t('dark')}
    onClick={switchTheme}
  />
);

interface PageProps {
  /** For the browser's tab. */
  readonly title?: string;
  /** Placed at the right of the top bar. */
  readonly tools?: ComponentChildren;
  readonly children: ComponentChildren;
}

/** The frame of a page that scrolls: the kerb, the way home and a column of content. */
export function Page({ title, tools, children }: PageProps): VNode {
  useTitle(title);
  return (
    <div class="page">
      <header class="page-bar">
        <a class="brand" href=".">
          <img src={icon} alt="" width="36" height="36" />
          {t('name')}
        </a>
        {tools}
        <ThemeButton />
      </header>
      <main class="page-main">{children}</main>
    </div>
  );
}
