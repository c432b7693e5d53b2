import { getProblem } from '../../src/problems/registry.ts';
import { PASTED_INPUTS } from '../support/inputs.ts';
import { expect, open, test } from './fixtures.ts';

for (const number of ['16236', '23290']) {
  test(`every pasted ${number} input is answered or refused as stated`, async ({ page }) => {
    const widget = await open(page, `en/${getProblem(number).slug}/playground/`);
    const messages = widget.root.locator('.input-box [aria-live]');
    for (const { name, input, answer, line, says } of PASTED_INPUTS.filter(
      ({ problem }) => problem === number,
    )) {
      await widget.button('Reset').click();
      await widget.input.fill(input);
      await expect(widget.input, name).toHaveAttribute('aria-invalid', `${answer === undefined}`);
      if (answer !== undefined) await expect(widget.answer, name).toHaveText(answer);
      if (line) await expect(messages, name).toContainText(`Line ${line}: `);
      await (says
        ? expect(messages, name).toContainText(says)
        : expect(messages, name).toBeEmpty());
    }
  });
}
