import { expect } from './browser.ts';

export async function activate(target, key) {
  await tabTo(target, key);
  await target.page().keyboard.press('Enter');
}

export async function type(field, text) {
  await tabTo(field);
  await field.page().keyboard.insertText(text);
}

/** Presses Tab until `target` has the focus, which must show at every stop on the way. */
export async function tabTo(target, key = 'Tab') {
  await expect(target).toBeEnabled();
  const element = await target.elementHandle();
  for (let presses = 0; presses < 200; presses++) {
    const { hasArrived, unseen } = await element.evaluate(inspectFocus);
    if (presses > 0) expect.soft(unseen, 'a stop whose focus cannot be seen').toBeUndefined();
    if (hasArrived) return;
    await target.page().keyboard.press(key);
  }
  throw new Error(`${key} never reaches ${target}`);
}

async function inspectFocus(target) {
  const focused = document.activeElement;
  const hasRing = (element) => getComputedStyle(element).outlineStyle !== 'none';
  const isSeen = () => {
    // An unseen input shows its focus on the label or frame that it covers.
    const ringed = getComputedStyle(focused).opacity === '0' ? focused.parentElement : focused;
    const isOnTop = [...focused.getClientRects()].some(({ x, y, width, height }) =>
      [0.1, 0.5].some((down) => ringed.contains(document.elementFromPoint(x + width / 2, y + height * down))),
    );
    return hasRing(ringed) && isOnTop;
  };
  // A carousel takes some frames to bring a slide in.
  const isFine = () => focused === document.body || isSeen();
  for (let frame = 0; frame < 30 && !isFine(); frame++) await new Promise(requestAnimationFrame);
  return { hasArrived: focused === target, unseen: isFine() ? undefined : focused.outerHTML.slice(0, 300) };
}
